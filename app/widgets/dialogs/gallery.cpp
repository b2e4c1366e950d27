#include "app/widgets/dialogs/gallery.h"

#include "app/common/wording.h"
#include "app/control/examples.h"
#include "app/widgets/board/board_picture.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "solver/puzzles/registry.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace caracole {
namespace {

QString captionOf(const Puzzle& puzzle, bool withNotes) {
    return dotted({kindLabel(puzzle), notableRulesLabel(puzzle)}) + '\n' +
           (withNotes ? notesText(puzzle) : QString());
}

class Gallery final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    Gallery(QWidget* parent, std::vector<GalleryCard> cards, int first, bool filtersByType);

    int chosen() const { return list_->currentRow(); }

private:
    QWidget* makeTypeFilter();
    void showOnly(const std::string& type);

    const std::vector<GalleryCard> cards_;
    QListWidget* list_;
};

Gallery::Gallery(QWidget* parent, std::vector<GalleryCard> cards, int first, bool filtersByType)
    : QDialog(parent), cards_(std::move(cards)), list_(new QListWidget) {
    showAsGallery(*list_, tr("Puzzles"));
    for (const GalleryCard& card : cards_) {
        addCard(*list_, card.puzzle, card.label, 2 + static_cast<int>(card.label.count('\n')));
    }

    QLabel* caption = paragraph();
    caption->setAlignment(Qt::AlignTop);
    caption->setFixedHeight(4 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    if (filtersByType) {
        column->addWidget(makeTypeFilter());
    }
    column->addWidget(list_, 1);
    column->addSpacing(4);
    column->addWidget(caption);
    column->addWidget(buttons);

    connect(list_, &QListWidget::currentRowChanged, this, [this, caption](int row) {
        caption->setText(row < 0 ? QString() : cards_[row].caption);
    });
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    list_->setCurrentRow(first);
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
        if (std::ranges::any_of(cards_, [&](const GalleryCard& card) {
                return card.puzzle.type == description.id;
            })) {
            addChoice(translated(description.name), description.id);
        }
    }
    row->addStretch();
    return bar;
}

void Gallery::showOnly(const std::string& type) {
    int first = 0;
    for (int row = list_->count() - 1; row >= 0; --row) {
        const bool isShown = type.empty() || cards_[row].puzzle.type == type;
        list_->setRowHidden(row, !isShown);
        first = isShown ? row : first;
    }
    list_->setCurrentRow(first);
}

} // namespace

void showAsGallery(QListWidget& list, const QString& accessibleName) {
    list.setObjectName("gallery");
    list.setAccessibleName(accessibleName);
    list.setViewMode(QListView::IconMode);
    list.setMovement(QListView::Static);
    list.setResizeMode(QListView::Adjust);
    list.setVerticalScrollMode(QListView::ScrollPerPixel);
    list.setWordWrap(true);
    list.setUniformItemSizes(true);
    list.setIconSize({132, 132});
    list.setSpacing(4);
}

void addCard(QListWidget& gallery, const Puzzle& puzzle, const QString& label, int labelLines) {
    const QIcon thumbnail =
        paintedIcon([puzzle](QPainter& painter, const QRectF& rect, QIcon::Mode) {
            paintThumbnail(painter, rect, puzzle);
        });
    auto* item = new QListWidgetItem(thumbnail, label, &gallery);
    item->setSizeHint({156, 150 + labelLines * gallery.fontMetrics().height()});
}

std::optional<int> askForCard(QWidget* parent, const QString& title, std::vector<GalleryCard> cards,
                              int first, bool filtersByType) {
    Gallery gallery(parent, std::move(cards), first, filtersByType);
    gallery.setWindowTitle(title);
    return gallery.exec() == QDialog::Accepted ? std::optional(gallery.chosen()) : std::nullopt;
}

std::optional<Puzzle> askForExample(QWidget* parent, bool showsNotes) {
    const std::vector<Puzzle> examples = loadExamples();
    std::vector<GalleryCard> cards;
    cards.reserve(examples.size());
    for (const Puzzle& example : examples) {
        cards.push_back({example, shortTitle(example), captionOf(example, showsNotes)});
    }
    const std::optional<int> chosen =
        askForCard(parent, Gallery::tr("Examples"), std::move(cards), 0, true);
    return chosen ? std::optional(examples.at(*chosen)) : std::nullopt;
}

} // namespace caracole
