#pragma once

#include "solver/model/drawn_line.h"
#include "solver/model/puzzle.h"

#include <optional>

namespace caracole {

/// What is asked of a route that visits no square twice, beside its first square.
struct RouteRules {
    /// A leaper or the king.
    Piece piece{};
    bool mustClose = false;
    /// Each step is at a right angle to the one before.
    bool mustTurn = false;
    /// No two of its moves `meet`.
    bool isUncrossed = false;
    /// Only an open route has one.
    std::optional<Square> last{};
    Clues clues{};

    /// A closed route is given without the repeat of its first square.
    Solution solutionAlong(std::span<const Square> route) const {
        Solution solution = Solution::along(route);
        if (mustClose) {
            solution.extendTo(route.front());
        }
        return solution;
    }
    bool hasClashes() const { return mustTurn || isUncrossed; }
    /// Whether no route may hold both of two different moves, in either direction.
    bool clash(Move one, Move other) const {
        if (!mustTurn) {
            return isUncrossed && meet(one, other);
        }
        const bool touch = one.from == other.from || one.from == other.to || one.to == other.from ||
                           one.to == other.to;
        return touch && (one.from.row == one.to.row) == (other.from.row == other.to.row);
    }
};

} // namespace caracole
