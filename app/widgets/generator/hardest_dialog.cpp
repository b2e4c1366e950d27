#include "app/widgets/generator/hardest_dialog.h"

#include "app/common/wording.h"
#include "app/widgets/dialogs/gallery.h"
#include "app/widgets/kit/controls.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QRandomGenerator>
#include <QVBoxLayout>

namespace caracole {

using generator::Generated;
using generator::PlacementSearch;

HardestDialog::HardestDialog(QWidget* parent)
    : QDialog(parent), headline_(paragraph()), detail_(paragraph("muted")), list_(new QListWidget),
      progress_(new QProgressBar) {
    setWindowTitle(tr("Hardest Position on This Shape"));
    headline_->setObjectName("hardestHeadline");
    scaleFont(headline_, 1.4, true);
    detail_->setObjectName("hardestDetail");
    detail_->setAlignment(Qt::AlignTop);
    detail_->setFixedHeight(2 * fontMetrics().lineSpacing()); // the list must keep still
    showAsGallery(*list_, tr("The hardest positions"));
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Share of the placements tried"));
    keepRoomWhenHidden(*progress_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    command_ = addButton(*buttons, {}, "hardestCommand", QDialogButtonBox::ResetRole);
    command_->setAutoDefault(false);
    keep_ =
        addButton(*buttons, tr("Add All to the &Book"), "keepAll", QDialogButtonBox::ActionRole);
    use_ =
        addButton(*buttons, tr("&Use This Position"), "usePosition", QDialogButtonBox::AcceptRole);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 12);
    for (QWidget* part : QWidgetList{headline_, detail_, progress_, list_, buttons}) {
        column->addWidget(part, part == list_ ? 1 : 0);
    }
    use_->setDefault(true);
    resize(880, 504);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(keep_, &QPushButton::clicked, this, [this] { done(keptAll); });
    connect(command_, &QPushButton::clicked, this,
            [this] { background_.isRunning() ? background_.stop() : goOn(); });
    connect(&background_, &Background::ticked, this, &HardestDialog::takeRanking);
}

void HardestDialog::searchOn(const Puzzle& puzzle, std::optional<int> optimum, Limits limits) {
    ranking_ = {};
    list_->clear();
    list_->setFocus();
    comparison_ = optimum ? tr("For the position on your board, the best is %1.")
                                .arg(lengthLabel(puzzle, *optimum))
                          : QString();
    refusal_ = PlacementSearch::whyPointless(puzzle);
    if (refusal_) {
        showState();
        return;
    }
    search_ =
        std::make_shared<PlacementSearch>(puzzle, limits, QRandomGenerator::global()->generate64());
    goOn();
}

const Puzzle& HardestDialog::chosen() const {
    return ranking_.best.at(list_->currentRow()).puzzle;
}

void HardestDialog::done(int result) {
    if (result == Rejected || !ranking_.best.empty()) {
        background_.drop();
        search_.reset();
        QDialog::done(result);
    }
}

// What a long search has found must not go with the key that stops every other search.
void HardestDialog::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel) && background_.isRunning()) {
        background_.stop();
    } else {
        QDialog::keyPressEvent(event);
    }
}

void HardestDialog::goOn() {
    background_.start([this, search = search_](LatestTask::Worker& worker) {
        search->run(worker.stop());
        return [this] { takeRanking(); };
    });
    showState();
}

void HardestDialog::takeRanking() {
    listPlacements(std::exchange(ranking_, search_->latest()).best);
    showState();
}

// The first stays chosen as harder ones come. Any other choice stays with its position.
void HardestDialog::listPlacements(const std::vector<Generated>& before) {
    const std::vector<Generated>& best = ranking_.best;
    if (std::ranges::equal(before, best, {}, &Generated::puzzle, &Generated::puzzle)) {
        return;
    }
    const int row = list_->currentRow();
    const auto chosen =
        row > 0 ? std::ranges::find(best, before[row].puzzle, &Generated::puzzle) : best.end();
    list_->clear();
    for (const Generated& found : best) {
        addCard(*list_, found.puzzle, lengthLabel(found.puzzle, *found.outcome.length), 1);
    }
    list_->setCurrentRow(chosen == best.end() ? 0 : static_cast<int>(chosen - best.begin()));
}

void HardestDialog::showState() {
    const bool isSearching = background_.isRunning();
    QString headline = isSearching ? tr("Searching…") : tr("Nothing found");
    if (!ranking_.best.empty()) {
        const Generated& first = ranking_.best.front();
        headline = (ranking_.hasTriedAll ? tr("The hardest: %1") : tr("The hardest so far: %1"))
                       .arg(lengthLabel(first.puzzle, *first.outcome.length));
    }
    headline_->setText(refusal_ ? tr("Not possible") : headline);
    detail_->setText(refusal_ ? translated(*refusal_)
                              : (translated(progressText(ranking_)) + ' ' + comparison_).trimmed());
    progress_->setVisible(isSearching && ranking_.shareDone);
    progress_->setValue(qRound(100 * ranking_.shareDone.value_or(0)));
    if (ranking_.hasTriedAll && command_->hasFocus()) {
        list_->setFocus();
    }
    command_->setText(commandText(isSearching ? FillingState::Working : FillingState::Stopped));
    command_->setVisible(!refusal_ && !ranking_.hasTriedAll);
    keep_->setEnabled(!ranking_.best.empty());
    use_->setEnabled(!ranking_.best.empty());
}

} // namespace caracole
