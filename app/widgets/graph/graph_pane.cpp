#include "app/common/wording.h"
#include "app/widgets/graph/graph_view.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/window_parts.h"

#include <QBoxLayout>
#include <QSlider>

namespace caracole {
namespace {

constexpr Setting<bool> showsGraph{"window/moveGraph", false};
constexpr int morphSteps = 1000;

/// A button that plays the morph to one end.
QToolButton* endButton(Unfolding& unfolding, double end, const char* name, const QString& text,
                       const QString& help) {
    auto* action = new QAction(text, &unfolding);
    action->setToolTip(help);
    QObject::connect(action, &QAction::triggered, &unfolding,
                     [&unfolding, end] { unfolding.morphTo(end); });
    QToolButton* button = toolButton(action, "", Qt::ToolButtonTextOnly);
    button->setObjectName(name);
    return button;
}

QSlider* morphSlider(Unfolding& unfolding) {
    QSlider* slider = directSlider("morph", GraphView::tr("How far the graph is untangled"));
    slider->setRange(0, morphSteps);
    slider->setSingleStep(morphSteps / 20);
    slider->setPageStep(morphSteps / 4);
    slider->setMaximumWidth(220);
    QObject::connect(slider, &QSlider::valueChanged, &unfolding, [&unfolding](int value) {
        unfolding.setMorph(static_cast<double>(value) / morphSteps);
    });
    QObject::connect(&unfolding, &Unfolding::moved, slider, [&unfolding, slider] {
        const QSignalBlocker blocker(slider);
        slider->setValue(qRound(unfolding.morph() * morphSteps));
    });
    return slider;
}

/// It stays when the graph is too large, since one piece's may not be.
QComboBox* makePieceBox(Unfolding& unfolding) {
    auto* box = new QComboBox;
    box->setObjectName("graphPiece");
    box->setAccessibleName(GraphView::tr("Whose moves the graph shows"));
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->hide();
    QObject::connect(&unfolding, &Unfolding::piecesChanged, box, [&unfolding, box] {
        box->clear();
        box->addItem(GraphView::tr("The moves of all the pieces"));
        for (const Piece& piece : unfolding.pieces()) {
            box->addItem(translated(piece.label()));
        }
        box->setVisible(unfolding.pieces().size() > 1);
    });
    QObject::connect(box, &QComboBox::activated, &unfolding, [&unfolding](int index) {
        unfolding.setPiece(index == 0 ? std::nullopt
                                      : std::optional(unfolding.pieces()[index - 1]));
    });
    return box;
}

QWidget* makeMorphBar(GraphView& view, Unfolding& unfolding, BoardView& board) {
    QLabel* caption = plainLabel({}, "muted");
    caption->setObjectName("graphCaption");
    caption->setAlignment(Qt::AlignCenter);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(endButton(unfolding, 0, "fold", GraphView::tr("Board"),
                             GraphView::tr("Put the squares back where they lie on the board")));
    row->addWidget(morphSlider(unfolding), 1);
    row->addWidget(endButton(unfolding, 1, "untangle", GraphView::tr("Graph"),
                             GraphView::tr("Untangle the moves")));
    row->addStretch();

    auto* bar = new QWidget;
    bar->setObjectName("morphBar");
    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins(8, 6, 8, 2);
    column->setSpacing(0);
    column->addWidget(caption);
    column->addLayout(row);

    const auto showCaption = [&view, caption] {
        caption->setText(caption->fontMetrics().elidedText(view.caption(), Qt::ElideRight,
                                                           std::max(view.width(), 200) - 16));
    };
    QObject::connect(&board, &BoardView::pointedAt, caption, showCaption);
    QObject::connect(&unfolding, &Unfolding::graphChanged, bar, [&unfolding, bar, showCaption] {
        bar->setVisible(unfolding.graph() != nullptr);
        showCaption();
    });
    return bar;
}

} // namespace

QWidget* makeGraphPane(const WindowParts& parts) {
    auto* pane = new QWidget;
    auto* unfolding = new Unfolding(parts.workspace, parts.settings, pane);
    auto* view = new GraphView(parts.board, *unfolding);
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view, 1);
    column->addWidget(makePieceBox(*unfolding));
    column->addWidget(makeMorphBar(*view, *unfolding, parts.board));
    pane->hide();

    QAction* action = parts.actions.moveGraph;
    QObject::connect(action, &QAction::toggled, pane,
                     [pane, unfolding, &settings = parts.settings](bool isOn) {
                         unfolding->setActive(isOn);
                         pane->setVisible(isOn);
                         settings.set(showsGraph, isOn);
                     });
    // Later, when the pane has a parent: shown now, it would be a window of its own.
    QTimer::singleShot(0, pane, [action, &settings = parts.settings] {
        action->setChecked(settings.get(showsGraph));
    });
    return pane;
}

} // namespace caracole
