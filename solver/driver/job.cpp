#include "solver/driver/job.h"

#include "solver/driver/solve.h"

#include <utility>

namespace caracole {

Job::Job(Puzzle puzzle, Limits limits, Solution played)
    : thread_([this, copy = std::move(puzzle), limits, moves = std::move(played)] {
          run(copy, limits, moves);
      }) {}

Job::~Job() {
    stop();
    thread_.join();
}

Outcome Job::latest() const {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

void Job::run(const Puzzle& puzzle, Limits limits, const Solution& played) {
    try {
        solve(puzzle, {.limits = limits,
                       .played = played,
                       .observer = {&stop_, [this](const Outcome& outcome) { store(outcome); }}});
    } catch (const std::exception& error) {
        Outcome failure;
        failure.ending = Ending::Fault;
        failure.whyEnded = Message::verbatim(error.what());
        store(failure);
    }
    hasExited_ = true;
}

void Job::store(const Outcome& outcome) {
    const std::scoped_lock lock(mutex_);
    latest_ = outcome;
}

} // namespace caracole
