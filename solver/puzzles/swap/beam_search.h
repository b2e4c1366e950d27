#pragma once

#include "solver/puzzles/swap/engine.h"

namespace caracole::swapping {

/// Looks for ever shorter solutions under any rules, and proves nothing.
std::unique_ptr<Engine> beamSearch(const Task& task, Distances& distances);

} // namespace caracole::swapping
