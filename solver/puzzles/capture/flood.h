#pragma once

#include "solver/puzzles/capture/field.h"

#include <limits>
#include <memory_resource>
#include <vector>

namespace caracole::capture {

/// Breadth-first search from one cell, in time proportional to the cells that it reaches.
///
/// A slider's line is given up at a cell that was reached in fewer moves, because that cell's own
/// line covers the rest. So each cell is passed at most once in each direction.
class Flood {
public:
    /// What to do with a cell that has just been reached.
    enum class Next { MoveOn, Halt, Finish };

    Flood(const Field& field, SearchContext& context)
        : field_(&field), context_(&context), slides_(field.piece().slides()),
          marks_(field.cellCount(), context.memory()), queue_(context.memory()) {
        queue_.reserve(field.position().board.area());
    }

    /// Calls `reach(cell, moves)` for every other cell, nearest first. A pawn ends a line while
    /// `stands(pawn)`, and only there may `reach` answer `Halt`, to make no move from it.
    /// Returns whether `reach` answered `Finish`.
    template <typename Stands, typename Reach>
    bool spread(int from, const Stands& stands, const Reach& reach) {
        for (const int cell : queue_) {
            marks_[cell] = {};
        }
        queue_.assign(1, from);
        marks_[from] = {.moves = 0, .previous = from};
        std::size_t head = 0;
        while (head < queue_.size()) {
            context_->poll();
            const int cell = queue_[head++];
            if (!marks_[cell].halts && moveFrom(cell, stands, reach)) {
                return true;
            }
        }
        return false;
    }

    /// For a cell that the last search reached: its distance, and the cell one move before it.
    int movesTo(int cell) const { return marks_[cell].moves; }
    int previous(int cell) const { return marks_[cell].previous; }

private:
    static constexpr int unreached = std::numeric_limits<int>::max();

    struct Mark {
        int moves = unreached;
        int previous : 31 = 0;
        bool halts : 1 = false;
    };

    template <typename Stands, typename Reach>
    bool moveFrom(int from, const Stands& stands, const Reach& reach) {
        const int moves = marks_[from].moves + 1;
        for (const int step : field_->steps()) {
            for (int cell = from + step; marks_[cell].moves >= moves && field_->isOpen(cell);
                 cell += step) {
                if (marks_[cell].moves == unreached) {
                    const Next next = reach(cell, moves);
                    marks_[cell] = {moves, from, next == Next::Halt};
                    queue_.push_back(cell);
                    if (next == Next::Finish) {
                        return true;
                    }
                }
                const int pawn = field_->pawnAt(cell);
                if (!slides_ || (pawn != Field::noPawn && stands(pawn))) {
                    break;
                }
            }
        }
        return false;
    }

    const Field* field_;
    SearchContext* context_;
    bool slides_;
    std::pmr::vector<Mark> marks_;
    std::pmr::vector<int> queue_;
};

} // namespace caracole::capture
