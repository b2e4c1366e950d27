#pragma once

#include "solver/puzzles/swap/engine.h"

namespace caracole::swapping {

/// Shortens the best solution so far, where moves are counted and attacks allowed. It proves
/// nothing, and never finishes.
std::unique_ptr<Engine> rerouting(const Task& task, Distances& distances);

} // namespace caracole::swapping
