#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"

#include <string>

namespace caracole::testing {

struct Typed {
    Puzzle puzzle;
    std::string text;
    /// The hint that goes with it, if any.
    std::string type;
};

/// A random puzzle as someone might type it: with any symbols, in any style of grid, and with
/// words, coordinates and lines around it. Damage is one of the things that editors, web pages and
/// slips of the hand do to text.
Typed typeRandomPuzzle(Random& random, bool isDamaged);

} // namespace caracole::testing
