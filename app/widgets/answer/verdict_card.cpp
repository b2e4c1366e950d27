#include "app/widgets/answer/verdict_card.h"

#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"
#include "solver/puzzles/registry.h"

#include <QVBoxLayout>

namespace caracole {
namespace {

using State = SolveController::State;

QPushButton* offerButton(const char* objectName) {
    auto* button = new QPushButton;
    button->setObjectName(objectName);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(1);
    return button;
}

StatusChip::Look lookOf(Status status) {
    switch (status) {
    case Status::Optimal:
        return StatusChip::Look::Proved;
    case Status::Feasible:
        return StatusChip::Look::Provisional;
    case Status::Impossible:
        return StatusChip::Look::Refuted;
    case Status::Unknown:
        break;
    }
    return StatusChip::Look::Open;
}

} // namespace

VerdictCard::VerdictCard(Workspace& workspace)
    : workspace_(workspace), chip_(new StatusChip), time_(plainLabel({}, "muted")),
      length_(paragraph()), findings_(paragraph("strong")), rules_(paragraph("muted")),
      reason_(paragraph()), progress_(new QProgressBar),
      plot_(new ProgressPlot(workspace.solver())), why_(offerButton("why")),
      showSquares_(offerButton("showSquares")), searchLonger_(offerButton("searchLongerOffer")),
      showBetter_(offerButton("showBetter")) {
    setObjectName("card");
    length_->setObjectName("length");
    findings_->setObjectName("findings");
    reason_->setObjectName("reason");
    scaleFont(length_, 1.7, true);
    progress_->setTextVisible(false);
    progress_->setRange(0, 1000);
    progress_->setAccessibleName(tr("Share of the time limit used"));
    why_->setText(tr("Why?"));
    why_->setToolTip(tr("An argument that anyone can follow, step by step"));
    showSquares_->setText(tr("Mark the Squares"));
    showBetter_->setText(tr("Watch This Better Solution"));
    showSquares_->setCheckable(true);

    auto* top = new QHBoxLayout;
    top->addWidget(chip_);
    top->addStretch();
    top->addWidget(time_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 12, 12, 12);
    column->addLayout(top);
    for (QWidget* part : QWidgetList{length_, findings_, rules_, reason_, progress_, plot_, why_,
                                     showSquares_, searchLonger_, showBetter_}) {
        column->addWidget(part);
    }

    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, &VerdictCard::showProgress);
    connect(why_, &QPushButton::clicked, this, [this] { workspace_.setMode(Mode::Why); });
    connect(showSquares_, &QPushButton::clicked, &workspace, &Workspace::setMarksReason);
    connect(searchLonger_, &QPushButton::clicked, &workspace.solver(),
            &SolveController::searchLonger);
    connect(showBetter_, &QPushButton::clicked, &workspace, &Workspace::showBestSolution);
    connect(&workspace, &Workspace::answerChanged, this, &VerdictCard::refresh);
    refresh();
}

void VerdictCard::refresh() {
    const Puzzle& puzzle = workspace_.puzzle();
    const SolveController& solver = workspace_.solver();
    const Outcome& outcome = solver.outcome();
    const bool hasAnswer = solver.state() != State::Idle;

    QStringList findings;
    bool isDenied = false;
    if (hasAnswer) {
        for (const Finding& finding : typeOf(puzzle).findings(puzzle, outcome)) {
            findings.append(translated(finding.text));
            isDenied |= finding.answer == false && outcome.isProved();
        }
    }
    if (solver.hasNothingToSolve() && typeOf(puzzle).limit(puzzle)) {
        findings.append(tr("Yes: with nothing to take, any limit is enough."));
    }
    showStatus();
    setOptionalText(length_, outcome.length ? lengthLabel(puzzle, *outcome.length) : QString());
    setRole(findings_, isDenied ? "denial" : "strong");
    setOptionalText(findings_, findings.join(' ').trimmed());
    setOptionalText(rules_, hasAnswer ? notableRulesLabel(puzzle) : QString());
    setOptionalText(reason_, explanation());
    showOffers();
    showProgress();
}

void VerdictCard::showStatus() {
    const SolveController& solver = workspace_.solver();
    const Status status = solver.outcome().status();
    if (solver.hasNothingToSolve()) {
        chip_->display(StatusChip::Look::Inviting, tr("Ready to paint"));
    } else if (!solver.problems().empty()) {
        chip_->display(StatusChip::Look::Problem, tr("Unfinished"));
    } else if (solver.state() == State::Idle) {
        chip_->display(StatusChip::Look::Open, tr("Not solved yet"));
    } else if (solver.state() == State::Searching && status == Status::Unknown) {
        chip_->display(StatusChip::Look::Provisional, tr("Searching"));
    } else {
        chip_->display(lookOf(status), statusLabel(workspace_.puzzle(), status));
    }
}

void VerdictCard::showOffers() {
    const SolveController& solver = workspace_.solver();
    const Outcome& outcome = solver.outcome();
    why_->setVisible(solver.state() == State::Ended && solver.problems().empty());
    showSquares_->setVisible(outcome.status() == Status::Optimal &&
                             !outcome.proof.squares().empty());
    showSquares_->setChecked(workspace_.marksReason());
    searchLonger_->setVisible(solver.canSearchLonger());
    searchLonger_->setText(outcome.ending == Ending::MemoryLimit ? tr("Search with More Memory")
                                                                 : tr("Search Longer"));
    showBetter_->setVisible(workspace_.hasBetterSolution());
}

void VerdictCard::showProgress() {
    constexpr double longSearch = 0.5;
    const SolveController& solver = workspace_.solver();
    const bool isSearching = solver.state() == State::Searching;
    const double seconds = solver.elapsedSeconds();
    time_->setText(seconds >= 0.05 ? tr("%1 s").arg(locale().toString(seconds, 'f', 1))
                                   : QString());
    progress_->setVisible(isSearching);
    progress_->setValue(static_cast<int>(progress_->maximum() *
                                         std::min(1.0, seconds / solver.searchLimits().seconds)));
    plot_->setVisible(seconds >= longSearch && solver.outcome().bound.has_value() &&
                      !traitsOf(workspace_.puzzle()).hasOneLength);
    plot_->update();
    if (!isSearching) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        ticker_.start();
    }
}

QString VerdictCard::explanation() const {
    const SolveController& solver = workspace_.solver();
    const Outcome& outcome = solver.outcome();
    QStringList sentences = translatedEach(solver.problems());
    if (solver.state() == State::Idle) {
        return sentences.isEmpty() ? tr("Choose Solve when the board is ready.")
                                   : sentences.join('\n');
    }
    if (!outcome.isProved() && outcome.bound > 0 && !traitsOf(workspace_.puzzle()).hasOneLength) {
        sentences.append(boundLabel(workspace_.puzzle(), *outcome.bound));
    }
    sentences.append(translated(outcome.reason()));
    if (solver.state() == State::Ended && outcome.status() == Status::Unknown) {
        sentences.append(tr("There may still be a solution."));
    }
    return sentences.join(' ').trimmed();
}

} // namespace caracole
