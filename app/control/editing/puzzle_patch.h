#pragma once

#include "app/control/editing/reshape.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace caracole {

/// Turns one puzzle into another. It stores runs of changed squares, not boards, so its size
/// follows the edit and not the board.
class PuzzlePatch {
public:
    /// `reframe` gives a grid of `from` the size of those of `to`.
    PuzzlePatch(const Puzzle& from, const Puzzle& to, Reframe reframe);

    Puzzle appliedTo(const Puzzle& from) const;

    std::size_t storedRuns() const { return board_.size() + (goal_ ? goal_->size() : 0); }

private:
    struct Run {
        int first;
        int length;
        char content;
    };
    using Runs = std::vector<Run>;

    static Runs differences(const Board& from, const Board& to);
    static Board patched(Board board, const Runs& runs);
    Board baseOfGoal(const Puzzle& from, const Board& newBoard) const;

    Reframe reframe_;
    /// All of the target but its grids, and its solution if that is unchanged.
    Puzzle header_;
    bool keepsSolution_;
    Runs board_;
    std::optional<Runs> goal_;
};

} // namespace caracole
