#include "app/widgets/overlays/what_if_controller.h"

namespace caracole {
namespace {

/// Also how long a stroke must rest before the searches begin.
constexpr int lookInMilliseconds = 60;

} // namespace

WhatIfController::WhatIfController(Workspace& workspace, const Settings& settings)
    : workspace_(workspace), settings_(settings) {
    timer_.setInterval(lookInMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &WhatIfController::lookIn);
    const Document& document = workspace.document();
    connect(&document, &Document::questionAboutToChange, this, &WhatIfController::dropTable);
    connect(&document, &Document::questionChanged, this, &WhatIfController::takeUpQuestion);
    connect(&workspace.solver(), &SolveController::changed, this,
            &WhatIfController::learnFromSolver);
}

void WhatIfController::setActive(bool isActive) {
    isActive_ = isActive;
    dropTable();
    takeUpQuestion();
}

void WhatIfController::stop() {
    if (state_ != State::Working) {
        return;
    }
    if (job_) {
        job_->stop();
        isJobStopping_ = true;
    }
    state_ = State::Stopped;
    emit changed();
}

void WhatIfController::resume() {
    if (state_ == State::Ended) {
        limits_.seconds *= 4;
    } else if (state_ != State::Stopped) {
        return;
    }
    state_ = State::Working;
    timer_.start();
    emit changed();
}

void WhatIfController::dropTable() {
    table_.reset();
    state_ = State::Off;
    if (job_) {
        job_->stop();
        isJobStale_ = true;
    }
}

void WhatIfController::takeUpQuestion() {
    const Puzzle& puzzle = workspace_.puzzle();
    if (!isActive_) {
        state_ = State::Off;
    } else if (!WhatIfTable::fits(puzzle.board)) {
        state_ = State::TooLarge;
    } else if (!workspace_.solver().problems().empty()) {
        state_ = State::Unfinished;
    } else {
        state_ = State::Working;
        limits_ = settings_.limits();
        table_.emplace(puzzle);
        timer_.start();
        learnFromSolver();
    }
    emit changed();
}

// The window's own search has more time and memory for the plain puzzle than the job has.
void WhatIfController::learnFromSolver() {
    const SolveController& solver = workspace_.solver();
    if (!table_ || solver.state() != SolveController::State::Ended) {
        return;
    }
    table_->learn(WhatIfTable::plain, solver.outcome());
    if (job_ && !isJobStale_) {
        job_->learnPlain(solver.outcome());
    }
    emit changed();
}

void WhatIfController::lookIn() {
    if (job_) {
        const bool hasExited = job_->hasExited();
        if (!isJobStale_) {
            table_ = job_->latest();
            state_ = hasExited && !isJobStopping_ ? State::Ended : state_;
            emit changed();
        }
        if (!hasExited) {
            return;
        }
        job_.reset();
        isJobStopping_ = false;
        isJobStale_ = false;
    }
    if (state_ == State::Working) {
        job_ = std::make_unique<WhatIfJob>(table_.value(), limits_);
    } else {
        timer_.stop();
    }
}

} // namespace caracole
