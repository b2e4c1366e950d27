#pragma once

#include "solver/puzzles/swap/task.h"

namespace caracole::swapping {

/// A reason, found without any search, why the goal cannot be reached.
std::optional<Message> findObstacle(const Task& task);

} // namespace caracole::swapping
