#pragma once

#include "solver/model/option.h"
#include "solver/model/puzzle.h"

#include <vector>

namespace caracole::tour {

/// The options of a tour. `VisitingGame` plays by them.
struct Rules {
    Piece piece;
    /// The route ends on its first square.
    bool closed = false;

    static std::vector<Option> options();
    static Rules of(const Puzzle& puzzle);
};

} // namespace caracole::tour
