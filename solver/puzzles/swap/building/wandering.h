#pragma once

#include "solver/puzzles/swap/engine.h"

namespace caracole::swapping {

/// Builds a solution from whole walks of single pieces, which suits `safe` and counts few plays. It
/// tries again only for as long as no solution is known.
std::unique_ptr<Engine> wandering(const Task& task, Distances& distances);

} // namespace caracole::swapping
