#include "app/control/explainer.h"

namespace caracole {

Explainer::Explainer(const Document& document, const SolveController& solver)
    : document_(document), solver_(solver) {
    connect(&solver, &SolveController::answerDropped, this, &Explainer::dropIfOutdated);
    connect(&solver, &SolveController::changed, this, &Explainer::dropIfOutdated);
}

void Explainer::request() {
    if (explanation_ || work_.isRunning() || solver_.state() != SolveController::State::Ended) {
        return;
    }
    work_.start([puzzle = questionOf(document_.puzzle()), verdict = Verdict(solver_.outcome())](
                    const Background::StopFlag& stop) { return explain(puzzle, verdict, &stop); },
                [this](Explanation found) {
                    explanation_ = std::move(found);
                    emit changed();
                });
}

int Explainer::lastStep() const {
    return explanation_ ? static_cast<int>(explanation_->steps.size()) - 1 : 0;
}

void Explainer::goTo(int step) {
    wantedStep_ = step;
    emit changed();
}

void Explainer::dropIfOutdated() {
    if (solver_.state() != SolveController::State::Ended) {
        work_.drop();
        if (std::exchange(explanation_, std::nullopt)) {
            goTo(0);
        }
    }
}

} // namespace caracole
