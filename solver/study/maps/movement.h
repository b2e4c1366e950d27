#pragma once

#include "solver/model/board.h"
#include "solver/model/piece.h"
#include "solver/puzzles/description.h"

#include <vector>

namespace caracole {

/// Where a puzzle's piece could go if it were alone. Other pieces that move are looked through,
/// since they can make way; holes and blockers are not.
class Movement {
public:
    Movement(const Description& type, Piece mover);

    const std::vector<Offset>& steps() const { return steps_; }
    bool slides() const { return slides_; }
    /// Whether each step must be at a right angle to the one before.
    bool mustTurn() const { return mustTurn_; }

    /// On the board, and neither a hole nor under a blocker.
    bool canLand(const Board& board, Square square) const {
        return board.contains(square) && !roles_[slot(board.at(square))].isClosed;
    }
    /// Whether this letter ends a slider's move until it is taken.
    bool isPrey(char content) const { return roles_[slot(content)].isPrey; }

private:
    struct Role {
        bool isClosed = false;
        bool isPrey = false;
    };
    static unsigned char slot(char content) { return static_cast<unsigned char>(content); }

    bool mustTurn_;
    bool slides_;
    std::vector<Offset> steps_;
    std::vector<Role> roles_;
};

} // namespace caracole
