#include "app/control/coach_controller.h"

#include <tuple>
#include <utility>

namespace caracole {
namespace {

auto gistOf(const Outcome& outcome) {
    return std::tuple(outcome.length, outcome.bound, outcome.isImpossible, outcome.ending);
}

auto gistOf(const Standing& standing) {
    return std::tuple(gistOf(standing.here), gistOf(standing.whole), standing.byLastStep.atLeast,
                      standing.byLastStep.isExact, standing.slip);
}

} // namespace

CoachController::CoachController(const Document& document, SolveController& solver)
    : document_(document), solver_(solver) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &CoachController::lookIn);
    connect(&solver, &SolveController::changed, this, &CoachController::learnWholePuzzle);
}

void CoachController::begin() {
    coach_.emplace(document_.puzzle());
    step_ = beforeFirstSquare;
    learnWholePuzzle();
}

void CoachController::end() {
    slot_.drop();
    coach_.reset();
    standing_ = {};
}

void CoachController::follow(std::shared_ptr<const Solution> line) {
    slot_.drop();
    coach_->follow(std::move(line));
}

void CoachController::lookAt(int step) {
    step_ = step;
    standing_ = coach_->standingAt(step_);
    timer_.start(0);
}

void CoachController::setActive(bool isActive) {
    isActive_ = isActive;
    timer_.start(0);
}

void CoachController::learnWholePuzzle() {
    if (!coach_) {
        return;
    }
    coach_->learn(beforeFirstSquare, solver_.outcome());
    update();
    timer_.start(0);
}

void CoachController::lookIn() {
    if (const Job* job = slot_.job()) {
        coach_->learn(jobStep_, job->latest());
    }
    const std::optional<int> question =
        isActive_ && coach_ ? coach_->questionAbout(step_) : std::nullopt;
    if (question != jobStep_) {
        slot_.drop();
    }
    const bool isStarting = slot_.isFree() && question;
    if (isStarting) {
        jobStep_ = *question;
        slot_.start(document_.puzzle(), solver_.searchLimits(), coach_->movesUpTo(jobStep_));
    }
    if (!slot_.isFree()) {
        // Most answers come within a frame.
        timer_.start(isStarting ? 2 : 20);
    }
    if (coach_) {
        update();
    }
}

void CoachController::update() {
    Standing latest = coach_->standingAt(step_);
    const bool isNews = gistOf(latest) != gistOf(standing_);
    standing_ = std::move(latest);
    if (isNews) {
        emit changed();
    }
}

} // namespace caracole
