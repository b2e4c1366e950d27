#pragma once

#include "solver/puzzles/description.h"

#include <atomic>
#include <optional>
#include <utility>
#include <vector>

namespace caracole {

/// Where a puzzle's first mover could go if it were alone. Other movers are looked through, since
/// they can make way; holes and obstacles are not.
class Movement {
public:
    Movement(Men men, const Traits& traits)
        : men_(std::move(men)), rays_(men_.firstMover().rays), mustTurn_(traits.mustTurn) {}

    const Rays& rays() const { return rays_; }
    bool mustTurn() const { return mustTurn_; }
    bool canLand(const Board& board, Square square) const {
        return board.exists(square) && !men_.is(board.at(square), Role::Obstacle);
    }
    bool isPrey(char cell) const { return men_.is(cell, Role::Prey); }

private:
    Men men_;
    Rays rays_;
    bool mustTurn_;
};

/// The fewest moves from one square to every other.
class DistanceMap {
public:
    /// From a hole or a blocker nothing is reached. Once `stop` is set, the map is left unfinished.
    DistanceMap(const Board& board, const Movement& movement, Square origin,
                const std::atomic<bool>* stop = nullptr);

    Square origin() const { return origin_; }
    /// For a square of the board. Unset if no moves lead there.
    std::optional<int> to(Square square) const {
        const int moves = moves_[square.row * columns_ + square.column];
        return moves == unreached ? std::nullopt : std::optional(moves);
    }
    int farthest() const { return farthest_; }

private:
    static constexpr int unreached = -1;

    void spread(const Board& board, const Movement& movement, const std::atomic<bool>* stop);
    void spreadTurning(const Board& board, const Movement& movement, const std::atomic<bool>* stop);

    Square origin_;
    int columns_;
    std::vector<int> moves_;
    int farthest_ = 0;
};

} // namespace caracole
