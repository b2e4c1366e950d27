#pragma once

#include "solver/model/solution.h"
#include "solver/puzzles/loop/patch.h"

namespace caracole::loop {

/// A patch that holds a whole loop, and knows where it lies on the board.
struct Canvas {
    Patch patch;
    /// The board's square under the patch's top left one.
    Square corner;
    bool isTransposed = false;

    Canvas transposed(SearchContext& context) const {
        return {patch.transposed(context), corner, !isTransposed};
    }

    /// Offers the loop, as a route that begins with `played`, if it is the longest so far.
    void offer(const Solution& played, SearchContext& context) const;
};

} // namespace caracole::loop
