#pragma once

#include "solver/puzzles/swap/distances.h"
#include "solver/puzzles/swap/method.h"

#include <memory>

namespace caracole::swapping {

/// Looks for ever shorter solutions under any rules, and proves nothing.
std::unique_ptr<Method> beamSearch(const Task& task, Distances& distances);

} // namespace caracole::swapping
