#pragma once

#include "solver/model/puzzle.h"

#include <QRect>

#include <functional>

namespace caracole {

/// Takes every square to its place in another frame, and drops those that fall outside it.
struct Reframe {
    int rows = 0;
    int columns = 0;
    /// If null, the frame stays as it is.
    std::function<Square(Square)> destination{};
    /// What new squares hold.
    char fill = letter::empty;

    Board operator()(const Board& board) const;
    void applyTo(Puzzle& puzzle) const;
};

/// A change to the frame of a board. `backward` restores the frame, but not what `forward` cut off.
struct Reshape {
    Reframe forward{};
    Reframe backward{};

    static Reshape resize(const Board& board, int rows, int columns);
    /// To a rectangle of squares, whose x counts columns. It may reach beyond the board.
    static Reshape toFrame(const Board& board, const QRect& frame, char fill);
    static Reshape rotate(const Board& board, bool clockwise);
    static Reshape mirror(const Board& board, bool leftToRight);
    /// Cuts off the outer rows and columns that are all holes.
    static Reshape crop(const Board& board);
};

} // namespace caracole
