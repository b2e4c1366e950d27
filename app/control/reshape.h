#pragma once

#include "solver/model/board.h"

#include <functional>

namespace caracole {

/// A change to the frame of a board, which moves every square at once. `backward` restores the
/// frame, but not what `forward` cut off.
struct Reshape {
    std::function<Board(const Board&)> forward = std::identity();
    std::function<Board(const Board&)> backward = std::identity();

    static Reshape resize(const Board& board, int rows, int columns);
    static Reshape rotate(bool clockwise);
    static Reshape mirror(bool leftToRight);
    /// Cuts off the outer rows and columns that are all holes.
    static Reshape crop(const Board& board);
};

} // namespace caracole
