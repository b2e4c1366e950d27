#pragma once

#include "solver/puzzles/swap/building/shunter.h"
#include "solver/puzzles/swap/distances.h"

namespace caracole::swapping {

/// Sends each piece from the start towards the goal square that the cheapest assignment gives it.
/// On a roomy board all arrive, with few moves wasted.
void march(const Task& task, Distances& distances, Shunter& shunter);

} // namespace caracole::swapping
