#pragma once

#include "solver/model/board.h"
#include "solver/model/solution.h"

#include <memory>
#include <string>

namespace caracole {

/// A cursor over a legal solution. It plays and takes back moves on one board, and keeps no board
/// for each step, since a route can have a million.
class Timeline {
public:
    /// On `start`, a walker stands on the solution's first square already.
    Timeline(Board start, std::shared_ptr<const Solution> solution);

    const Solution& solution() const { return *solution_; }
    int moveCount() const { return static_cast<int>(solution_->moves.size()); }

    /// How many moves `board` shows.
    int step() const { return step_; }
    const Board& board() const { return board_; }
    /// Takes time in proportion to the distance.
    void seek(int step);

    /// Whether the move, counted from 0, takes a piece.
    bool captures(int move) const { return taken_[move] != letter::empty; }

private:
    Board board_;
    std::shared_ptr<const Solution> solution_;
    /// What stood where each move lands.
    std::string taken_;
    int step_ = 0;
};

} // namespace caracole
