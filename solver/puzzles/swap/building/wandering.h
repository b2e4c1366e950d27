#pragma once

#include "solver/puzzles/swap/method.h"

namespace caracole::swapping {

/// Looks for a first solution under the rule `safe`, and finishes as soon as any is known.
std::unique_ptr<Method> wandering(const Task& task, Distances& distances);

} // namespace caracole::swapping
