#include "app/widgets/panels/brush_palette.h"

#include "app/common/wording.h"
#include "app/render/artwork.h"
#include "app/render/figures.h"
#include "app/render/signs.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "app/widgets/men/man_picker.h"
#include "solver/puzzles/registry.h"

#include <QEvent>
#include <QMenu>
#include <QPainter>

#include <algorithm>

namespace caracole {
namespace {

constexpr int buttonsAcross = 3;
/// More buttons than this give up their names, so that the tools below them stay in view.
constexpr int mostNamedButtons = 9;
constexpr int namelessButtonsAcross = 5;
constexpr std::size_t mostKeys = 9;

/// What the brush leaves on a square.
QIcon brushIcon(char content, const Puzzle& puzzle, const Men& men) {
    const Scene scene{.type = &typeOf(puzzle).description(), .men = men};
    return paintedIcon([=](QPainter& painter, const QRectF& rect, QIcon::Mode) {
        const BoardTheme theme = currentBoardTheme();
        const double unit = rect.width() / 40;
        const QRectF tile = rect.adjusted(unit, unit, -unit, -unit);
        const bool isHole = content == letter::hole;
        painter.setPen(isHole ? QPen(theme.coordinates, unit * 1.2, Qt::DashLine) : Qt::NoPen);
        painter.setBrush(isHole ? theme.background : theme.lightSquare);
        painter.drawRoundedRect(tile, 5 * unit, 5 * unit);
        if (content == clueBrush) {
            paintClue(painter, tile, 7, theme);
        } else if (content == squareBrush) {
            const QSizeF quarter = tile.size() * 0.32;
            for (const QPointF corner :
                 {tile.center(), tile.center() - QPointF(quarter.width(), quarter.height())}) {
                painter.fillRect(QRectF(corner, quarter), theme.darkSquare);
            }
        } else if (!isHole && !paintBrush(painter, tile, scene, content)) {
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

    auto* more = new QAction(lineIcon("more", QPalette::PlaceholderText), {}, this);
    more->setObjectName("moreMen");
    more->setShortcut(QKeySequence("Ctrl+M"));
    setActionText(more, tr("More Pieces"));
    more->setIconText(tr("More"));
    moreMen_ = toolButton(more, "brush");
    moreMen_->setParent(this);
    connect(more, &QAction::triggered, this, [this] { showManPicker(moreMen_, workspace_); });

    connect(&workspace.editor(), &Editor::paletteChanged, this, &BrushPalette::rebuild);
    connect(&workspace.editor(), &Editor::choiceChanged, this, &BrushPalette::followEditor);
    rebuild();
}

void BrushPalette::rebuild() {
    const Puzzle& puzzle = workspace_.puzzle();
    const Editor& editor = workspace_.editor();
    if (type_ == puzzle.type && palette_ == editor.palette() &&
        std::ranges::equal(men_.rows(), editor.men().rows())) {
        return;
    }
    type_ = puzzle.type;
    men_ = editor.men();
    palette_ = editor.palette();
    const bool hadFocus = isAncestorOf(window()->focusWidget()) && !moreMen_->hasFocus();
    removeButtons();

    for (const char content : palette_.brushes) {
        QAction* action = addButton(content);
        if (palette_.lettered.starts_with(content)) {
            addLetterMenu(action);
        }
    }
    const bool takesMoreMen = typeOf(puzzle).description().casting.has_value();
    place(moreMen_, static_cast<int>(actions_.size()));
    moreMen_->setVisible(takesMoreMen);
    moreMen_->defaultAction()->setEnabled(takesMoreMen);
    followEditor();
    for (QAction* action : actions_) {
        if (hadFocus && action->isChecked()) {
            static_cast<QWidget*>(action->parent())->setFocus();
        }
    }
    emit rebuilt();
}

// A button's own click can change the palette, so it must outlive this.
void BrushPalette::removeButtons() {
    for (QAction* action : std::exchange(actions_, {})) {
        auto* button = static_cast<QWidget*>(action->parent());
        button->setParent(nullptr);
        button->hide(); // or a show that its layout has queued makes it a window of its own
        button->deleteLater();
    }
    for (QAction* opener : actions()) {
        removeAction(opener);
    }
    grid_->removeWidget(moreMen_);
    for (int column = 0; column < grid_->columnCount(); ++column) {
        grid_->setColumnStretch(column, 0);
    }
}

void BrushPalette::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        for (QToolButton* button : findChildren<QToolButton*>()) {
            button->setIconSize(iconSize());
        }
    }
    QWidget::changeEvent(event);
}

bool BrushPalette::hasNames() const {
    return std::ssize(palette_.brushes) < mostNamedButtons;
}

QSize BrushPalette::iconSize() const {
    return QSize(34, 34) * textScaleOf(*this);
}

void BrushPalette::place(QToolButton* button, int index) const {
    // A row for More alone would push the tools out of view.
    const bool wouldStandAlone = typeOf(workspace_.puzzle()).description().casting &&
                                 palette_.brushes.size() % buttonsAcross == 0;
    const int across =
        hasNames() ? buttonsAcross + (wouldStandAlone ? 1 : 0) : namelessButtonsAcross;
    const int column = index % across;
    button->setToolButtonStyle(hasNames() ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonIconOnly);
    button->setIconSize(iconSize());
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid_->addWidget(button, index / across, column, Qt::AlignTop);
    // A column with a long name gets more of the width. Qt reads a column's stretch unchecked, so
    // this follows the call that makes the column.
    const int nameWidth = hasNames() ? fontMetrics().size(0, button->text()).width() : 0;
    grid_->setColumnStretch(column, std::max({grid_->columnStretch(column), nameWidth,
                                              iconSize().width() * 16 / (3 * across)}));
}

QAction* BrushPalette::addButton(char content) {
    const int index = static_cast<int>(actions_.size());
    auto* action = new QAction;
    action->setObjectName(QString("brush%1").arg(content));
    action->setCheckable(true);
    if (const std::size_t key = content == squareBrush ? 0 : palette_.keyed.find(content) + 1;
        key <= mostKeys) {
        action->setShortcut(QKeySequence(QString::number(key)));
    }
    connect(action, &QAction::triggered, this,
            [this, action] { workspace_.editor().setBrush(letterOf(action)); });

    QToolButton* button = toolButton(action, "brush");
    action->setParent(button);
    showBrushOn(action, content);
    place(button, index);
    button->show(); // now, since its key works only while it is visible
    actions_.push_back(action);
    return action;
}

void BrushPalette::addLetterMenu(QAction* action) {
    auto* button = static_cast<QToolButton*>(action->parent());
    auto* menu = new QMenu(button);
    for (const char symbol : palette_.lettered) {
        menu->addAction(brushIcon(symbol, workspace_.puzzle(), men_), QString("&%1").arg(symbol),
                        this, [this, symbol] { workspace_.editor().setBrush(symbol); });
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    auto* opener = new QAction(menu);
    opener->setShortcut(QKeySequence("Ctrl+L"));
    addAction(opener);
    connect(opener, &QAction::triggered, button, &QToolButton::showMenu);
}

void BrushPalette::showBrushOn(QAction* action, char content) {
    const std::vector<Figure>& brushes = workspace_.editor().brushes();
    const auto brush = std::ranges::find(brushes, content, &Figure::symbol);
    QString bareName = content == letter::hole ? tr("Hole") : tr("Eraser");
    if (content == squareBrush) {
        bareName = tr("Square");
    }
    setActionText(action, brush != brushes.end() ? translated(brush->name) : bareName);
    static_cast<QWidget*>(action->parent())->setAccessibleName(action->iconText());
    if (const Man* man = men_.find(content); man != nullptr && isNamedByItsPiece(*man)) {
        action->setIconText(man->is(Piece::Kind::Compound) ? tr("Piece %1").arg(content)
                                                           : translated(man->pieceName));
    }
    // A button elides a long name, but does not wrap it.
    QString name = action->iconText();
    if (const qsizetype space = name.lastIndexOf(' ');
        space >= 0 &&
        fontMetrics().horizontalAdvance(name) > fontMetrics().averageCharWidth() * 11) {
        action->setIconText(name.replace(space, 1, '\n'));
    }
    action->setIcon(brushIcon(content, workspace_.puzzle(), men_));
    action->setData(QChar(content));
}

void BrushPalette::followEditor() {
    const char held = workspace_.editor().brush();
    const auto isLettered = [this](char content) {
        return palette_.lettered.find(content) != std::string::npos;
    };
    for (QAction* action : actions_) {
        if (isLettered(held) && isLettered(letterOf(action))) {
            showBrushOn(action, held);
        }
        action->setChecked(letterOf(action) == held);
    }
}

} // namespace caracole
