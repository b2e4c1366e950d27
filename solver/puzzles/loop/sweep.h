#pragma once

#include "solver/puzzles/loop/patch.h"
#include "solver/search/random.h"

#include <limits>

namespace caracole::loop {

struct SweepPlan {
    /// The colour, 0 or 1, of the faces just inside the loop. A patch's ports overrule it.
    int colour = 0;
    /// Loops with fewer squares in the patch are not wanted.
    int shortest = 0;
    /// The sweep gives up at more states than this.
    int mostStates = std::numeric_limits<int>::max();
    /// If set, chooses among equally long loops.
    Random* ties = nullptr;
};

struct SweepResult {
    /// Whether the patch now holds a wanted loop. If not, it is unchanged.
    bool hasFound = false;
    /// Whether no longer wanted loop of this colour exists.
    bool isExhaustive = false;
};

/// Whether a sweep's frontier has room for the patch's columns and ports.
bool canSweep(const Patch& patch);

/// Draws in the patch the longest loop that visits its required squares and keeps its ports.
SweepResult sweep(Patch& patch, const SweepPlan& plan, SearchContext& context);

} // namespace caracole::loop
