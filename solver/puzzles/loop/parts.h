#pragma once

#include "solver/puzzles/loop/patch.h"
#include "solver/search/context.h"

#include <vector>

namespace caracole::loop {

/// The moves round a connected set of faces that a loop of one colour could enclose.
struct Part {
    Canvas canvas;
    /// As the part's own patch counts rows and columns.
    int colour = 0;
    /// From counting.
    int bound = 0;
};

/// Every loop of the region with at least `shortest` squares lies in one of these, and has its
/// colour, or else a shifted or mirrored copy of it does.
std::vector<Part> partsOf(const Canvas& region, int shortest, SearchContext& context);

} // namespace caracole::loop
