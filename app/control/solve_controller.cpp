#include "app/control/solve_controller.h"

#include "solver/puzzles/registry.h"

#include <utility>

namespace caracole {

SolveController::SolveController(Document& document) : document_(document) {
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
    search_.drop();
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

    outcome_.ending = Ending::None;
    outcome_.whyEnded = {};
    samples_.clear();
    clock_.start();
    search_.start(solving(document_.puzzle(), {.limits = limits, .candidate = outcome_.solution},
                          [this](const Outcome& latest) { takeOutcome(latest); }));
    emit changed();
}

void SolveController::takeOutcome(const Outcome& latest) {
    const auto before = std::pair(outcome_.length, outcome_.bound);
    outcome_.advanceTo(latest, typeOf(document_.puzzle()).description().objective);
    const bool hasImproved = before != std::pair(outcome_.length, outcome_.bound);
    if (hasImproved || samples_.empty()) {
        samples_.push_back({outcome_.seconds, outcome_.length, outcome_.bound});
    }
    if (outcome_.ending != Ending::None) {
        search_.drop();
        state_ = State::Ended;
    }
    if (hasImproved || state_ == State::Ended) {
        emit changed();
    }
}

} // namespace caracole
