#pragma once

#include "solver/model/puzzle.h"

#include <QRect>

#include <vector>

namespace caracole {

/// The way of the pointer since it was pressed. It may leave the board.
struct Gesture {
    /// In order and without gaps: each touches the next, at least at a corner.
    std::vector<Square> passed;

    Square first() const { return passed.front(); }
    Square last() const { return passed.back(); }
    bool hasMoved() const { return passed.size() > 1; }
    void extendTo(Square square);
    /// The same gesture, counted from another corner.
    Gesture seenFrom(QPoint corner) const;
};

/// Says which squares a gesture takes in. It holds no state.
class Tool {
public:
    virtual ~Tool() = default;

    /// Those on `grid`, which is the puzzle's board or its goal.
    virtual std::vector<Square> cover(const Gesture& gesture, const Board& grid,
                                      const Puzzle& puzzle) const = 0;
    /// What a board must hold for all of the gesture to count. Null if the tool stays within it.
    virtual QRect reach(const Gesture& /*gesture*/) const { return {}; }
    /// Whether the gesture counts beyond its first square.
    virtual bool followsDrag() const { return true; }
    /// Whether a drag that begins on a piece moves it.
    virtual bool liftsPieces() const { return false; }
    /// Whether it selects its squares instead of painting them.
    virtual bool selects() const { return false; }

    static const Tool& brush();
    static const Tool& line();
    static const Tool& rectangle();
    static const Tool& fill();
    static const Tool& selectRectangle();
    static const Tool& selectArea();
};

} // namespace caracole
