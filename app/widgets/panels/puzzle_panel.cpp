#include "app/widgets/panels/puzzle_panel.h"

#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/panels/brush_palette.h"
#include "app/widgets/panels/rules_form.h"
#include "solver/puzzles/registry.h"

#include <QKeyEvent>
#include <QMenu>
#include <QTimer>

namespace caracole {
namespace {

QHBoxLayout* makeButtonRow(const QList<QAction*>& commands) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->setContentsMargins({});
    for (QAction* command : commands) {
        QToolButton* button = toolButton(command);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, 1);
    }
    return row;
}

/// It shows the symmetry in use, and is pressed in while there is one.
QToolButton* makeSymmetryButton(const Actions& actions) {
    auto* button = new QToolButton;
    button->setObjectName("symmetry");
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setCheckable(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions.symmetries());
    for (QAction* choice : actions.symmetries()) {
        const auto refresh = [&actions, button, choice] {
            if (choice->isChecked()) {
                button->setIcon(choice->icon());
                button->setChecked(choice != actions.noSymmetry);
                button->setToolTip(PuzzlePanel::tr("Symmetry: %1").arg(choice->iconText()));
                button->setAccessibleName(button->toolTip());
            }
        };
        QObject::connect(choice, &QAction::toggled, button, refresh);
        refresh();
    }
    return button;
}

QLayout* makeToolRow(const Actions& actions) {
    QHBoxLayout* row = makeButtonRow({actions.brushTool, actions.lineTool, actions.rectangleTool,
                                      actions.fillTool, actions.selectTool});
    QToolButton* symmetry = makeSymmetryButton(actions);
    symmetry->setIconSize(static_cast<QToolButton*>(row->itemAt(0)->widget())->iconSize());
    row->addWidget(symmetry, 1);
    return row;
}

/// It shows only while a tool that selects is in hand.
QWidget* makeSelectionRow(const Actions& actions, const Editor& editor, QScrollArea& panel) {
    auto* holder = new QWidget;
    holder->setObjectName("selectionRow");
    holder->setLayout(
        makeButtonRow({actions.mirrorLeftToRight, actions.mirrorTopToBottom, actions.rotateLeft,
                       actions.rotateRight, actions.selectAreaTool}));
    static_cast<QHBoxLayout*>(holder->layout())->addStretch(1);
    holder->hide();
    QObject::connect(&editor, &Editor::choiceChanged, holder, [holder, &editor, &panel] {
        const bool appears = holder->isHidden() && editor.tool().selects();
        holder->setVisible(editor.tool().selects());
        if (appears) { // once the panel has grown to hold it
            QTimer::singleShot(50, holder,
                               [holder, &panel] { panel.ensureWidgetVisible(holder, 0, 6); });
        }
    });
    return holder;
}

} // namespace

PuzzlePanel::PuzzlePanel(Workspace& workspace, const Actions& actions)
    : workspace_(workspace), type_(typeBox("type")), task_(paragraph("muted")),
      rows_(spinBox(1, Board::largestSide, "rows")),
      columns_(spinBox(1, Board::largestSide, "columns")) {
    task_->setObjectName("task");
    type_->setFocusPolicy(Qt::TabFocus);
    auto* rules = new RulesForm(workspace.document());
    auto* brushes = new BrushPalette(workspace);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(14, 12, 14, 6);
    column->setSpacing(6);
    column->addWidget(plainLabel(tr("Puzzle"), "section"));
    column->addWidget(type_);
    column->addLayout(makeSizeRow());
    column->addWidget(rules);
    column->addWidget(task_); // below the rules that reword it, so that they keep still
    column->addSpacing(4);
    column->addWidget(plainLabel(tr("Paint"), "section"));
    column->addWidget(brushes);
    column->addLayout(makeToolRow(actions));
    column->addWidget(makeSelectionRow(actions, workspace.editor(), *this));
    column->addWidget(switchFor(actions.paintGoal, tr("Paint the goal"), "goalSwitch"));
    column->addWidget(switchFor(actions.guardedSquares, tr("Show guarded squares"), "guardSwitch"));
    column->addStretch();

    holdAsPanel(*this, content);
    setMinimumWidth(std::max(240, fontMetrics().averageCharWidth() * 36));

    connect(type_, &QComboBox::activated, this, [this] {
        const std::string id = type_->currentData().toString().toStdString();
        workspace_.document().edit(tr("Change Type"),
                                   [&](Puzzle& puzzle) { changeType(puzzle, id); });
    });
    connect(rows_, &QSpinBox::valueChanged, this, &PuzzlePanel::resizeBoard);
    connect(columns_, &QSpinBox::valueChanged, this, &PuzzlePanel::resizeBoard);
    connect(rules, &RulesForm::rebuilt, this, [content] { orderTabs(*content); });
    connect(rules, &RulesForm::goalWanted, this,
            [this] { workspace_.editor().setLayer(Layer::Goal); });
    connect(rules, &RulesForm::kingWanted, this,
            [this] { workspace_.editor().pickMan(Side::Black, Piece(Piece::Kind::King)); });
    connect(brushes, &BrushPalette::rebuilt, this, [content] { orderTabs(*content); });
    connect(&workspace.document(), &Document::questionChanged, this, &PuzzlePanel::followDocument);
    followDocument();
    orderTabs(*content);
}

void PuzzlePanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit entryFinished();
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

QLayout* PuzzlePanel::makeSizeRow() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    const auto addBox = [&](int column, const QString& name, QSpinBox* box) {
        QLabel* label = plainLabel(name);
        label->setBuddy(box);
        grid->addWidget(label, 0, column);
        grid->addWidget(box, 1, column);
    };
    addBox(0, tr("Rows"), rows_);
    addBox(1, tr("Columns"), columns_);
    return grid;
}

void PuzzlePanel::followDocument() {
    const Puzzle& puzzle = workspace_.puzzle();
    const QSignalBlocker quietRows(rows_);
    const QSignalBlocker quietColumns(columns_);
    // The chosen type has the name of what it asks here, which may be for stars and no pawns.
    for (int index = 0; index < type_->count(); ++index) {
        const Description& type = puzzleTypes()[index]->description();
        type_->setItemText(index,
                           type.id == puzzle.type ? kindLabel(puzzle) : translated(type.name));
    }
    type_->setCurrentIndex(type_->findData(QString::fromStdString(puzzle.type)));
    task_->setText(translated(typeOf(puzzle).task(puzzle)));
    rows_->setValue(puzzle.board.rows());
    columns_->setValue(puzzle.board.columns());
}

void PuzzlePanel::resizeBoard() {
    Document& document = workspace_.document();
    document.reshape(tr("Resize"), Reshape::resize(document.settledPuzzle().board, rows_->value(),
                                                   columns_->value()));
}

} // namespace caracole
