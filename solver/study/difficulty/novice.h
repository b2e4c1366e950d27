#pragma once

#include "solver/model/game.h"
#include "solver/model/puzzle.h"

namespace caracole {

/// A greedy player, who looks one move ahead and makes no plan.
class Novice {
public:
    explicit Novice(const Puzzle& puzzle);

    /// The legal moves that look best, and between which only luck decides. The game is left as it
    /// was.
    std::vector<Move> favourites(Game& game, std::optional<Move> lastMove) const;

private:
    enum class Appeal { Retreat, None, Approach, Aim, Gain, Finish };

    Appeal appealOf(Move move, Game& game) const;
    Appeal appealOnALongRoute(Move move, Game& game) const;
    /// Where this man would take something, or stand as the goal shows.
    std::vector<Square> targetsOf(const Man& man, const Game& game) const;

    std::optional<Board> goal_;
    bool seeksLength_;
    /// The symbols of what it must take, or attack.
    std::string wanted_;
    /// Where the walker must end, once all is taken.
    std::optional<Square> home_;
    std::map<int, Square> clues_;
};

} // namespace caracole
