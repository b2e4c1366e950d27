#include "app/control/playing/coach_controller.h"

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
    connect(&solver, &SolveController::changed, this, &CoachController::learnWholePuzzle);
}

void CoachController::begin(const Attempt& attempt) {
    coach_.emplace(document_.puzzle());
    attempt_ = &attempt;
    learnWholePuzzle();
}

void CoachController::end() {
    dropSearch();
    coach_.reset();
    attempt_ = nullptr;
    standing_ = {};
}

void CoachController::followLine(std::shared_ptr<const Solution> line) {
    dropSearch();
    coach_->follow(std::move(line));
}

void CoachController::followStep() {
    standing_ = coach_->standingAt(attempt_->step());
    askNextQuestion();
}

void CoachController::setActive(bool isActive) {
    isActive_ = isActive;
    askNextQuestion();
}

void CoachController::learnWholePuzzle() {
    if (!coach_) {
        return;
    }
    coach_->learn(beforeFirstSquare, solver_.outcome());
    askNextQuestion();
    update();
}

void CoachController::askNextQuestion() {
    const std::optional<int> question =
        isActive_ && coach_ ? coach_->questionAbout(attempt_->step()) : std::nullopt;
    if (question == searchedStep_) {
        return;
    }
    dropSearch();
    if (question) {
        searchedStep_ = question;
        search_.start(
            solving(document_.puzzle(),
                    {.limits = solver_.searchLimits(), .played = coach_->movesUpTo(*question)},
                    [this, step = *question](const Outcome& outcome) {
                        coach_->learn(step, outcome);
                        askNextQuestion();
                        update();
                    }));
    }
}

void CoachController::dropSearch() {
    search_.drop();
    searchedStep_.reset();
}

void CoachController::update() {
    Standing latest = coach_->standingAt(attempt_->step());
    const bool isNews = gistOf(latest) != gistOf(standing_);
    standing_ = std::move(latest);
    if (isNews) {
        emit changed();
    }
}

} // namespace caracole
