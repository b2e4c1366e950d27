#pragma once

#include "solver/study/maps/movement.h"

#include <atomic>
#include <optional>
#include <vector>

namespace caracole {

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
