#include "app/widgets/overlays/what_if_controller.h"

namespace caracole {
WhatIfController::WhatIfController(Workspace& workspace, const Settings& settings)
    : workspace_(workspace), settings_(settings) {
    rest_.setSingleShot(true);
    rest_.setInterval(60);
    connect(&rest_, &QTimer::timeout, this, &WhatIfController::startFilling);
    connect(&filling_, &Background::ticked, this, &WhatIfController::takeTable);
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
    rest_.stop();
    filling_.stop();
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
    startFilling();
    emit changed();
}

void WhatIfController::dropTable() {
    table_.reset();
    state_ = State::Off;
    rest_.stop();
    filling_.drop();
    filler_.reset();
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
        rest_.start();
        learnFromSolver();
    }
    emit changed();
}

// The window's own search has more time and memory for the plain puzzle than the filler has.
void WhatIfController::learnFromSolver() {
    const SolveController& solver = workspace_.solver();
    if (!table_ || solver.state() != SolveController::State::Ended) {
        return;
    }
    table_->learn(WhatIfTable::plain, solver.outcome());
    if (filler_) {
        filler_->learnPlain(solver.outcome());
    }
    emit changed();
}

void WhatIfController::startFilling() {
    filler_ = std::make_shared<WhatIfFiller>(table_.value(), limits_);
    filling_.start([this, filler = filler_](LatestTask::Worker& worker) {
        filler->run(worker.stop());
        return [this] {
            state_ = state_ == State::Working ? State::Ended : state_;
            takeTable();
        };
    });
}

void WhatIfController::takeTable() {
    table_ = filler_->latest();
    emit changed();
}

} // namespace caracole
