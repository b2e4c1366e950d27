#pragma once

#include "solver/model/puzzle.h"

namespace caracole {

/// Where a search starts: a puzzle with no problems, after some legal moves or none.
struct Position {
    const Puzzle& puzzle;
    /// Every solution must begin with this. `first` is set whenever a runner is on the board.
    Solution played;
    /// The board after those moves.
    Board board;
    /// What those moves count already.
    int length = 0;
};

} // namespace caracole
