#include "app/widgets/panels/tool_bar.h"

#include "app/widgets/kit/controls.h"

#include <QHBoxLayout>
#include <QLayout>

namespace caracole {
namespace {

/// Play has no use for them. They keep their room, so that the modes stay under the pointer.
QWidget* makeSearchButtons(const Actions& actions) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(8, 0, 0, 0);
    row->setSpacing(2);
    for (QToolButton* button :
         {toolButton(actions.stop, "", Qt::ToolButtonTextBesideIcon),
          toolButton(actions.solve, "primary", Qt::ToolButtonTextBesideIcon)}) {
        keepRoomWhenHidden(*button);
        row->addWidget(button);
        QObject::connect(actions.playMode, &QAction::toggled, button, &QWidget::setHidden);
    }
    return holder;
}

} // namespace

ToolBar::ToolBar(const Actions& actions) : QToolBar(tr("Tools")) {
    setMovable(false);
    const auto add = [this](QAction* action, const char* role = "") {
        return addWidget(toolButton(action, role));
    };
    for (QAction* action : {actions.newPuzzle, actions.open, actions.save}) {
        add(action);
    }
    QAction* exportFile = add(actions.exportFile);
    QAction* course = add(actions.course);
    QAction* examples = add(actions.examples);
    addSeparator();
    add(actions.undo);
    add(actions.redo);
    addStretch();
    const QList modes = {add(actions.editMode, "segment"), add(actions.watchMode, "segment"),
                         add(actions.playMode, "segment")};
    addStretch();
    QAction* graph = add(actions.moveGraph);
    const QList maps = {add(actions.distances), add(actions.whatIf)};
    QAction* present = add(actions.present);
    addWidget(makeSearchButtons(actions));

    economies_ = {{Loss::Text, {graph}},
                  {Loss::Button, maps},
                  {Loss::Text, {examples}},
                  {Loss::Text, {course}},
                  {Loss::Button, {exportFile, present}},
                  {Loss::Text, modes}};
}

void ToolBar::resizeEvent(QResizeEvent* event) {
    for (const Economy& economy : economies_) {
        apply(economy, false);
    }
    for (const Economy& economy : economies_) {
        apply(economy, widthNeeded() > width());
    }
    QToolBar::resizeEvent(event);
}

void ToolBar::apply(const Economy& economy, bool isNeeded) const {
    for (QAction* entry : economy.entries) {
        if (economy.loss == Loss::Button) {
            entry->setVisible(!isNeeded);
        } else {
            static_cast<QToolButton*>(widgetForAction(entry))
                ->setToolButtonStyle(isNeeded ? Qt::ToolButtonIconOnly
                                              : Qt::ToolButtonTextBesideIcon);
        }
    }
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
