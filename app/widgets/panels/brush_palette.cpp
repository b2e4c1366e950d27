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

/// What the brush leaves on a square.
QIcon brushIcon(char content, const Puzzle& puzzle) {
    const Scene scene{.type = &typeOf(puzzle).description(), .men = menOf(puzzle)};
    return paintedIcon([=](QPainter& painter, const QRectF& rect, QIcon::Mode) {
        const BoardTheme theme = currentBoardTheme();
        const double unit = rect.width() / 40;
        const QRectF tile = rect.adjusted(unit, unit, -unit, -unit);
        const bool isHole = content == letter::hole;
        painter.setPen(isHole ? QPen(theme.coordinates, unit * 1.2, Qt::DashLine) : Qt::NoPen);
        painter.setBrush(isHole ? theme.background : theme.lightSquare);
        painter.drawRoundedRect(tile, 5 * unit, 5 * unit);
        if (!isHole && !paintBrush(painter, tile, scene, content)) {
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
    if (type_ == puzzle.type && men_ == menOf(puzzle)) {
        return;
    }
    type_ = puzzle.type;
    men_ = menOf(puzzle);
    actions_.clear();
    qDeleteAll(findChildren<QToolButton*>(Qt::FindDirectChildrenOnly));

    for (const Figure& brush : workspace_.editor().brushes()) {
        if (brush.side != Side::Neutral) {
            addButton(brush.symbol);
        }
    }
    if (const std::string lettered = men_.symbols(Side::Neutral); !lettered.empty()) {
        const char chosen = workspace_.editor().brush();
        addLetterMenu(addButton(lettered.find(chosen) != std::string::npos ? chosen : lettered[0]));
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

void BrushPalette::addLetterMenu(QAction* action) {
    auto* button = static_cast<QToolButton*>(action->parent());
    auto* menu = new QMenu(button);
    for (const char symbol : men_.symbols(Side::Neutral)) {
        menu->addAction(brushIcon(symbol, workspace_.puzzle()), QString("&%1").arg(symbol), this,
                        [this, action, symbol] {
                            showBrushOn(action, symbol);
                            workspace_.editor().setBrush(symbol);
                        });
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
    const QString bareName = content == letter::hole ? tr("Hole") : tr("Eraser");
    setActionText(action, brush != brushes.end() ? translated(brush->name) : bareName);
    // A button elides a long name, but does not wrap it.
    QString name = action->iconText();
    if (const qsizetype space = name.lastIndexOf(' ');
        space >= 0 &&
        fontMetrics().horizontalAdvance(name) > fontMetrics().averageCharWidth() * 11) {
        action->setIconText(name.replace(space, 1, '\n'));
    }
    action->setIcon(brushIcon(content, workspace_.puzzle()));
    action->setData(QChar(content));
}

void BrushPalette::followEditor() {
    for (QAction* action : actions_) {
        action->setChecked(letterOf(action) == workspace_.editor().brush());
    }
}

} // namespace caracole
