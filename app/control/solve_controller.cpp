#include "app/control/solve_controller.h"

#include "solver/driver/pooling.h"
#include "solver/puzzles/registry.h"

#include <utility>

namespace caracole {

SolveController::SolveController(Document& document) : document_(document) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &SolveController::lookIn);
    connect(&document, &Document::questionAboutToChange, this, &SolveController::dropAnswer);
    connect(&document, &Document::questionChanged, this, &SolveController::takeUpQuestion);
    // A puzzle that is opened is shown solved, whatever the setting for painting.
    connect(&document, &Document::replaced, this, &SolveController::solve);
}

double SolveController::elapsedSeconds() const {
    return state_ == State::Searching ? static_cast<double>(clock_.elapsed()) / 1000
                                      : outcome_.seconds;
}

void SolveController::setSolvesOnEdit(bool solves) {
    const bool wasSolving = std::exchange(solvesOnEdit_, solves);
    if (solves && !wasSolving && state_ == State::Idle) {
        solve();
    }
}

bool SolveController::canSolve() const {
    return problems_.empty() && state_ != State::Searching && !outcome_.isProved();
}

void SolveController::solve() {
    if (canSolve()) {
        begin(limits_);
    }
}

void SolveController::stop() {
    if (state_ == State::Searching) {
        wantsStop_ = true;
        lookIn();
    }
}

bool SolveController::canSearchLonger() const {
    // Memory is doubled only once: more than that could exhaust the machine, so it is a setting.
    return state_ == State::Ended &&
           (outcome_.ending == Ending::TimeLimit ||
            (outcome_.ending == Ending::MemoryLimit && searchLimits_.bytes <= limits_.bytes));
}

void SolveController::searchLonger() {
    if (!canSearchLonger()) {
        return;
    }
    Limits limits = searchLimits_;
    if (outcome_.ending == Ending::TimeLimit) {
        limits.seconds *= 4;
    } else {
        limits.bytes *= 2;
    }
    begin(limits);
}

void SolveController::dropAnswer() {
    slot_.drop();
    state_ = State::Idle;
    outcome_ = {};
    samples_.clear();
    emit answerDropped();
}

void SolveController::takeUpQuestion() {
    const Puzzle& puzzle = document_.puzzle();
    problems_ = typeOf(puzzle).problems(puzzle);
    const std::optional<Message> invitation =
        problems_.empty() ? typeOf(puzzle).invitation(puzzle) : std::nullopt;
    if (invitation) {
        problems_ = {*invitation};
    }
    hasNothingToSolve_ = invitation.has_value();
    if (solvesOnEdit_ && canSolve()) {
        begin(limits_);
    } else {
        emit changed();
    }
}

void SolveController::begin(Limits limits) {
    searchLimits_ = limits;
    state_ = State::Searching;
    wantsStop_ = false;
    outcome_.ending = Ending::None;
    outcome_.whyEnded = {};
    samples_.clear();
    clock_.start();
    timer_.start(0);
    emit changed();
}

void SolveController::lookIn() {
    if (slot_.isFree() && state_ == State::Searching) {
        launchJob();
    }
    if (Job* job = slot_.job()) {
        if (wantsStop_) {
            job->stop();
        }
        takeOutcome(job->latest());
    }
    if (state_ == State::Searching || !slot_.isFree()) {
        // Most answers come within a frame, so it looks often at first.
        timer_.start(clock_.elapsed() < 50 || wantsStop_ ? 1 : 30);
    }
}

void SolveController::launchJob() {
    Puzzle puzzle = document_.puzzle();
    if (outcome_.solution) {
        puzzle.solution = *outcome_.solution;
    }
    clock_.start();
    slot_.start(std::move(puzzle), searchLimits_);
}

void SolveController::takeOutcome(Outcome latest) {
    // A second search of the same question starts afresh, but what the first one found still holds.
    const Objective objective = typeOf(document_.puzzle()).description().objective;
    poolSolution(latest, outcome_, objective);
    if (latest.ending != Ending::Fault) {
        poolProof(latest, outcome_, objective);
    }

    const bool hasImproved = latest.length != outcome_.length || latest.bound != outcome_.bound;
    outcome_ = std::move(latest);
    if (hasImproved || samples_.empty()) {
        samples_.push_back({outcome_.seconds, outcome_.length, outcome_.bound});
    }
    if (outcome_.ending != Ending::None) {
        slot_.drop();
        state_ = State::Ended;
    }
    if (hasImproved || state_ == State::Ended) {
        emit changed();
    }
}

} // namespace caracole
