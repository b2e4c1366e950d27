#pragma once

#include "solver/driver/solve.h"
#include "solver/puzzles/loop/patch.h"
#include "tests/support/loop_brute_force.h"

#include <functional>

namespace caracole::loop {

/// Runs something on each region of a sample, and then offers the loop that it has left there.
Outcome onEachRegion(const Sample& sample,
                     const std::function<void(Patch&, SearchContext&)>& action);

/// The optimum by the sweep alone: no counting, comb, strips or windows.
Outcome sweepAlone(const Sample& sample);

/// The longest loop of one colour by the sweep alone, or 0. It is left in the patch.
int longestOfColour(Patch& patch, int colour, SearchContext& context);

Sample plainSample(int rows, int columns);

} // namespace caracole::loop
