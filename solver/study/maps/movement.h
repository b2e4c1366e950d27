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
    Movement(const Description& type, const Traits& traits)
        : mustTurn_(traits.mustTurn), rays_(traits.piece), hindrances_(256) {
        hindrances_[slot(letter::hole)].isClosed = true;
        for (const Brush& brush : type.brushes) {
            hindrances_[slot(brush.letter)] = {brush.role == Role::Obstacle,
                                               brush.role == Role::Prey};
        }
    }

    const Rays& rays() const { return rays_; }
    /// Whether each step must be at a right angle to the one before.
    bool mustTurn() const { return mustTurn_; }

    /// On the board, and neither a hole nor under a blocker.
    bool canLand(const Board& board, Square square) const {
        return board.contains(square) && !hindrances_[slot(board.at(square))].isClosed;
    }
    /// Whether this letter ends a slider's move until it is taken.
    bool isPrey(char content) const { return hindrances_[slot(content)].isPrey; }

private:
    struct Hindrance {
        bool isClosed = false;
        bool isPrey = false;
    };
    static unsigned char slot(char content) { return static_cast<unsigned char>(content); }

    bool mustTurn_;
    Rays rays_;
    std::vector<Hindrance> hindrances_;
};

} // namespace caracole
