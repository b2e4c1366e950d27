#include "app/widgets/dialogs/gallery.h"

#include "app/common/wording.h"
#include "app/render/scene_painter.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "solver/puzzles/registry.h"

#include <QActionGroup>
#include <QDialogButtonBox>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace caracole {
namespace {

QIcon thumbnailOf(const Puzzle& puzzle) {
    return paintedIcon([&puzzle](QPainter& painter, const QRectF& rect, QIcon::Mode) {
        Scene scene = sceneOf(puzzle);
        scene.hasCoordinates = false;
        paintScene(painter, scene,
                   Geometry::fit(puzzle.board, rect, rect.width() / 20,
                                 painter.device()->devicePixelRatio()),
                   currentBoardTheme());
    });
}

QString captionOf(const Puzzle& puzzle, bool withNotes) {
    return QString("%1 (%2)\n%3")
        .arg(kindLabel(puzzle), rulesLabel(puzzle), withNotes ? notesText(puzzle) : QString());
}

} // namespace

std::optional<Puzzle> Gallery::choose(QWidget* parent, const QString& title,
                                      std::vector<Puzzle> puzzles, bool showsNotes) {
    Gallery gallery(parent, std::move(puzzles), showsNotes);
    gallery.setWindowTitle(title);
    if (gallery.exec() != Accepted) {
        return std::nullopt;
    }
    return gallery.puzzles_.at(gallery.list_->currentRow());
}

Gallery::Gallery(QWidget* parent, std::vector<Puzzle> puzzles, bool showsNotes)
    : QDialog(parent), puzzles_(std::move(puzzles)), list_(new QListWidget) {
    list_->setObjectName("gallery");
    list_->setAccessibleName(tr("Puzzles"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setWordWrap(true);
    list_->setUniformItemSizes(true);
    list_->setIconSize({132, 132});
    list_->setSpacing(4);
    for (const Puzzle& puzzle : puzzles_) {
        auto* item =
            new QListWidgetItem(thumbnailOf(puzzle), QString::fromStdString(puzzle.title), list_);
        item->setSizeHint({156, 150 + 2 * fontMetrics().height()});
    }

    QLabel* caption = paragraph();
    caption->setAlignment(Qt::AlignTop);
    caption->setFixedHeight(4 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeTypeFilter());
    column->addWidget(list_, 1);
    column->addSpacing(4);
    column->addWidget(caption);
    column->addWidget(buttons);

    connect(list_, &QListWidget::currentRowChanged, this, [this, caption, showsNotes](int row) {
        caption->setText(row < 0 ? QString() : captionOf(puzzles_[row], showsNotes));
    });
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    list_->setCurrentRow(0);
    list_->setFocus();
    resize(880, 640);
}

QWidget* Gallery::makeTypeFilter() {
    auto* bar = new QWidget(this);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    auto* group = new QActionGroup(this);
    const auto addChoice = [&](const QString& text, const std::string& id) {
        QAction* action = group->addAction(text);
        action->setCheckable(true);
        action->setChecked(id.empty());
        connect(action, &QAction::triggered, this, [this, id] { showOnly(id); });
        row->addWidget(toolButton(action, "segment", Qt::ToolButtonTextOnly));
    };
    addChoice(tr("All"), {});
    for (const PuzzleType* type : puzzleTypes()) {
        const Description& description = type->description();
        if (std::any_of(puzzles_.begin(), puzzles_.end(),
                        [&](const Puzzle& puzzle) { return puzzle.type == description.id; })) {
            addChoice(translated(description.name), description.id);
        }
    }
    row->addStretch();
    bar->setVisible(group->actions().size() > 2);
    return bar;
}

void Gallery::showOnly(const std::string& type) {
    int first = 0;
    for (int row = list_->count() - 1; row >= 0; --row) {
        const bool isShown = type.empty() || puzzles_[row].type == type;
        list_->setRowHidden(row, !isShown);
        first = isShown ? row : first;
    }
    list_->setCurrentRow(first);
}

} // namespace caracole
