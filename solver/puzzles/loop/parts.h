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
    /// At first its `KindBound`.
    int bound = 0;
};

/// Every loop of the region with at least `shortest` squares lies in one of these, and has its
/// colour, or else a shifted or mirrored copy of it does.
std::vector<Part> partsOf(const Canvas& region, int shortest, SearchContext& context);

/// Which way strips run over a part, and in which columns their seams may fall.
struct StripLayout {
    /// Good loops repeat after so many squares, and so do the good places for a seam.
    static constexpr int period = 4;

    /// Whether the part is transposed.
    bool isCrosswise = false;
    /// So many columns of the first strip hang over the edge, or whole periods more.
    int indent = 0;
};

/// A copy of a part, turned and widened so that strips from its first column have this layout.
/// That needs a width of one more than some periods. A reversed part begins at the other end, and
/// has other seams of the layout.
Part laidOut(const Part& part, StripLayout layout, int stripWidth, bool isReversed,
             SearchContext& context);

} // namespace caracole::loop
