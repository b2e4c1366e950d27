#pragma once

#include "solver/model/square.h"

#include <optional>
#include <span>
#include <vector>

namespace caracole {

struct Move {
    Square from;
    Square to;

    friend auto operator<=>(const Move&, const Move&) = default;
};

/// Moves from a puzzle's start. Nothing here says that they are legal or finish the puzzle.
struct Solution {
    /// Where a route begins. Unset when several pieces move, and before a free start is chosen.
    std::optional<Square> first;
    std::vector<Move> moves;

    /// One piece's walk over these squares. A closed route repeats its first square at the end.
    static Solution along(std::span<const Square> route);

    /// Walks on from the end of the route; the first call chooses the first square.
    void extendTo(Square next);

    /// Every square of a route, the first included.
    std::vector<Square> route() const;

    bool isEmpty() const { return !first && moves.empty(); }

    friend bool operator==(const Solution&, const Solution&) = default;
};

} // namespace caracole
