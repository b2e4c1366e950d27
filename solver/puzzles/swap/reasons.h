#pragma once

#include "solver/puzzles/swap/task.h"

/// What the searches say beside a bound. Each `length` counts from the task's position.
namespace caracole::swapping::reason {

/// For the estimate of the start, which the task has recorded.
Message estimate(const Task& task, int length);
/// For a bound that a search has proved.
Message exhaustion(const Task& task, int length);

} // namespace caracole::swapping::reason
