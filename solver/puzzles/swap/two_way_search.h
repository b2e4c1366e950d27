#pragma once

#include "solver/puzzles/swap/engine.h"

namespace caracole::swapping {

/// Searches from the start and from the goal at once. Given the time and the memory, it settles
/// any puzzle under any rules.
std::unique_ptr<Engine> twoWaySearch(const Task& task, Distances& distances);

} // namespace caracole::swapping
