#pragma once

#include "solver/puzzles/description.h"

#include <atomic>
#include <optional>
#include <vector>

namespace caracole {

/// Where one of a puzzle's movers could go if it were alone. Other movers are looked through, since
/// they can make way; holes and obstacles are not.
class Movement {
public:
    Movement(Men men, const Traits& traits, const Man& mover);

    /// Keeps it off the squares that are guarded as this board stands, unless the guards can move.
    void avoidGuards(const Board& board);
    bool avoidsGuards() const { return !isGuarded_.empty(); }

    const Rays& rays() const { return rays_; }
    bool mustTurn() const { return traits_.mustTurn; }
    /// Whether it could stand there, or slide over it.
    bool canEnter(const Board& board, Square square) const {
        return board.exists(square) && !men_.is(board.at(square), Role::Obstacle);
    }
    /// Whether it is a square of the kind that moves begin and end on.
    bool canLand(const Board& board, Square square) const {
        return canEnter(board, square) &&
               (!traits_.everyMoveTakes || board.at(square) != letter::empty);
    }
    bool isGuarded(int index) const { return avoidsGuards() && isGuarded_[index]; }
    bool isPrey(char cell) const { return men_.is(cell, Role::Prey); }
    /// Whether a move of the puzzle can change where it reaches.
    bool dependsOnMen() const { return rays_.slides() || avoidsGuards() || traits_.everyMoveTakes; }

private:
    Men men_;
    Traits traits_;
    Rays rays_;
    std::vector<bool> isGuarded_;
};

/// One man for each piece that moves on the board, or else the table's first mover.
std::vector<const Man*> moversOn(const Board& board, const Men& men);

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
