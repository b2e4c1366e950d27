#pragma once

#include "solver/puzzles/loop/parts.h"
#include "solver/search/context.h"

namespace caracole::loop {

/// Which way strips run over a part, and in which columns their seams may fall.
struct Layout {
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
Part laidOut(const Part& part, Layout layout, int stripWidth, bool isReversed,
             SearchContext& context);

} // namespace caracole::loop
