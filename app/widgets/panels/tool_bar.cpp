#include "app/widgets/panels/tool_bar.h"

#include "app/widgets/kit/controls.h"

#include <QLayout>

namespace caracole {

ToolBar::ToolBar(const Actions& actions) : QToolBar(tr("Tools")) {
    setMovable(false);
    for (QAction* action : {actions.newPuzzle, actions.open, actions.save}) {
        add(action);
    }
    addSpare(actions.exportFile);
    QToolButton* course = add(actions.course);
    QToolButton* examples = add(actions.examples);
    addSeparator();
    add(actions.undo);
    add(actions.redo);
    addStretch();
    const QList modes = {add(actions.editMode, "segment"), add(actions.watchMode, "segment"),
                         add(actions.playMode, "segment")};
    addStretch();
    QToolButton* graph = add(actions.moveGraph);
    add(actions.distances);
    addSpare(actions.whatIf);
    addSpare(actions.present);
    addSeparator();
    QToolButton* stop = add(actions.stop);
    add(actions.solve, "primary")->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    labelled_ = {{stop}, {examples}, {graph}, {course}, modes};
}

void ToolBar::resizeEvent(QResizeEvent* event) {
    const auto setStyle = [](const QList<QToolButton*>& buttons, Qt::ToolButtonStyle style) {
        for (QToolButton* button : buttons) {
            button->setToolButtonStyle(style);
        }
    };
    for (const QList<QToolButton*>& buttons : labelled_) {
        setStyle(buttons, Qt::ToolButtonTextBesideIcon);
    }
    for (QAction* entry : spare_) {
        entry->setVisible(true);
    }
    for (const QList<QToolButton*>& buttons : labelled_) {
        if (widthNeeded() > width()) {
            setStyle(buttons, Qt::ToolButtonIconOnly);
        }
    }
    for (QAction* entry : spare_) {
        entry->setVisible(widthNeeded() <= width());
    }
    QToolBar::resizeEvent(event);
}

QToolButton* ToolBar::add(QAction* action, const char* role) {
    QToolButton* button = toolButton(action, role);
    addWidget(button);
    return button;
}

void ToolBar::addSpare(QAction* action) {
    spare_.append(addWidget(toolButton(action)));
}

void ToolBar::addStretch() {
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(spacer);
}

int ToolBar::widthNeeded() const {
    constexpr int roomBetweenGroups = 24;
    layout()->invalidate();
    return layout()->sizeHint().width() + roomBetweenGroups;
}

} // namespace caracole
