#pragma once

#include "solver/puzzles/swap/method.h"

namespace caracole::swapping {

/// Builds a solution from whole walks of single pieces, which suits `safe` and counts few plays. It
/// tries again only for as long as no solution is known.
std::unique_ptr<Method> wandering(const Task& task, Distances& distances);

} // namespace caracole::swapping
