#pragma once

#include "solver/puzzles/swap/method.h"

namespace caracole::swapping {

/// Looks for ever shorter solutions under any rules, and proves nothing.
std::unique_ptr<Method> beamSearch(const Task& task, Distances& distances);

} // namespace caracole::swapping
