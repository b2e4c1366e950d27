#include "app/widgets/panels/brush_palette.h"

#include "app/common/wording.h"
#include "app/render/artwork.h"
#include "app/render/figures.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "solver/puzzles/registry.h"

#include <QMenu>
#include <QPainter>

namespace caracole {
namespace {

constexpr int buttonsAcross = 3;

/// What the brush leaves on a square. `brush` is null for the hole and the eraser.
QIcon brushIcon(char content, const Brush* brush, Piece mover) {
    return paintedIcon([=](QPainter& painter, const QRectF& rect, QIcon::Mode) {
        const BoardTheme theme = currentBoardTheme();
        const double unit = rect.width() / 40;
        const QRectF tile = rect.adjusted(unit, unit, -unit, -unit);
        const bool isHole = content == letter::hole;
        painter.setPen(isHole ? QPen(theme.coordinates, unit * 1.2, Qt::DashLine) : Qt::NoPen);
        painter.setBrush(isHole ? theme.background : theme.lightSquare);
        painter.drawRoundedRect(tile, 5 * unit, 5 * unit);
        if (brush != nullptr) {
            paintFigure(painter, tile, *brush, mover);
        } else if (!isHole) {
            paintArtwork(painter, tile.adjusted(7 * unit, 7 * unit, -7 * unit, -7 * unit),
                         "icons/eraser", {{"#000", theme.edge.darker()}});
        }
    });
}

char letterOf(const QAction* action) {
    return action->data().toChar().toLatin1();
}

} // namespace

BrushPalette::BrushPalette(Workspace& workspace)
    : workspace_(workspace), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(2);
    for (int column = 0; column < buttonsAcross; ++column) {
        grid_->setColumnStretch(column, 1);
    }
    connect(&workspace.document(), &Document::questionChanged, this, &BrushPalette::rebuild);
    connect(&workspace.editor(), &Editor::choiceChanged, this, &BrushPalette::followEditor);
    rebuild();
}

void BrushPalette::rebuild() {
    const Puzzle& puzzle = workspace_.puzzle();
    const PuzzleType& type = typeOf(puzzle);
    if (type_ == puzzle.type && mover_ == type.mover(puzzle)) {
        return;
    }
    type_ = puzzle.type;
    mover_ = type.mover(puzzle);
    actions_.clear();
    qDeleteAll(findChildren<QToolButton*>(Qt::FindDirectChildrenOnly));

    bool hasLetters = false;
    for (const Brush& brush : type.description().brushes) {
        if (brush.figure.side != Figure::Side::Lettered) {
            addButton(brush.letter);
        } else if (!std::exchange(hasLetters, true)) {
            const Brush* chosen = type.description().brush(workspace_.editor().brush());
            const bool isChosen =
                chosen != nullptr && chosen->figure.side == Figure::Side::Lettered;
            addLetterMenu(addButton(isChosen ? chosen->letter : brush.letter), type.description());
        }
    }
    addButton(letter::hole);
    addButton(letter::empty);
    followEditor();
    emit rebuilt();
}

QAction* BrushPalette::addButton(char content) {
    const int index = static_cast<int>(actions_.size());
    auto* action = new QAction;
    action->setObjectName(QString("brush%1").arg(content));
    action->setCheckable(true);
    action->setShortcut(QKeySequence(QString::number(index + 1)));
    showBrushOn(action, content);
    connect(action, &QAction::triggered, this,
            [this, action] { workspace_.editor().setBrush(letterOf(action)); });

    QToolButton* button = toolButton(action, "brush", Qt::ToolButtonTextUnderIcon);
    action->setParent(button);
    button->setIconSize({38, 38});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid_->addWidget(button, index / buttonsAcross, index % buttonsAcross, Qt::AlignTop);
    button->show(); // now, since its key works only while it is visible
    actions_.push_back(action);
    return action;
}

void BrushPalette::addLetterMenu(QAction* action, const Description& type) {
    auto* button = static_cast<QToolButton*>(action->parent());
    auto* menu = new QMenu(button);
    for (const Brush& brush : type.brushes) {
        if (brush.figure.side == Figure::Side::Lettered) {
            menu->addAction(brushIcon(brush.letter, &brush, mover_),
                            QString("&%1").arg(brush.letter), this,
                            [this, action, content = brush.letter] {
                                showBrushOn(action, content);
                                workspace_.editor().setBrush(content);
                            });
        }
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    auto* opener = new QAction(menu);
    opener->setShortcut(QKeySequence("Ctrl+L"));
    addAction(opener);
    connect(opener, &QAction::triggered, button, &QToolButton::showMenu);
}

void BrushPalette::showBrushOn(QAction* action, char content) {
    const Brush* brush = typeOf(workspace_.puzzle()).description().brush(content);
    const QString bareName = content == letter::hole ? tr("Hole") : tr("Eraser");
    setActionText(action, brush != nullptr ? translated(brush->name) : bareName);
    // A button elides a long name, but does not wrap it.
    QString name = action->iconText();
    if (const qsizetype space = name.lastIndexOf(' ');
        space >= 0 &&
        fontMetrics().horizontalAdvance(name) > fontMetrics().averageCharWidth() * 11) {
        action->setIconText(name.replace(space, 1, '\n'));
    }
    action->setIcon(brushIcon(content, brush, mover_));
    action->setData(QChar(content));
}

void BrushPalette::followEditor() {
    for (QAction* action : actions_) {
        action->setChecked(letterOf(action) == workspace_.editor().brush());
    }
}

} // namespace caracole
