#pragma once

#include "solver/model/men.h"
#include "solver/model/solution.h"

#include <optional>
#include <vector>

namespace caracole {

/// What the men of one side attack. A hole or any man ends a line of attack, but a star does not.
class Guards {
public:
    Guards() = default;
    /// It serves this board, and any other with no further kinds of men.
    Guards(const Board& board, const Men& men, Side side);

    /// Where one of them stands that attacks a square, once a move has been made if one is given.
    std::optional<Square> attackerOf(const Board& board, Square target,
                                     std::optional<Move> after = {}) const;
    /// Whether they guard each square, by `Board::index`. Lines go on through the other side's
    /// movers, since a man cannot hide behind itself.
    std::vector<bool> guardedSquares(const Board& board) const;

private:
    Men men_;
    Side side_ = Side::Black;
    /// All their rays, turned round.
    std::vector<Ray> ways_;
};

} // namespace caracole
