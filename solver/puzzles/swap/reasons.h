#pragma once

#include "solver/puzzles/swap/estimator.h"

/// What the searches say beside a bound. `needs` and `length` count from the task's position.
namespace caracole::swapping::reason {

/// For the estimate of the start.
Message estimate(const Task& task, const Needs& needs, int length);
/// For a bound that a search has proved.
Message exhaustion(const Task& task, const Needs& needs, int length);

Message noWay();

} // namespace caracole::swapping::reason
