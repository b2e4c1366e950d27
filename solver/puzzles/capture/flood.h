#pragma once

#include "solver/puzzles/capture/field.h"

#include <limits>
#include <memory_resource>
#include <span>
#include <vector>

namespace caracole::capture {

/// Breadth-first search from one cell, in time proportional to the cells that it reaches.
///
/// A slider's line is given up at a cell that was reached in fewer moves, because that cell's own
/// line covers the rest. So each cell is passed at most once in each direction.
class Flood {
public:
    Flood(const Field& field, SearchContext& context)
        : field_(&field), context_(&context), slides_(field.piece().slides()),
          marks_(field.cellCount(), context.memory()), queue_(context.memory()) {
        queue_.reserve(field.position().board.area());
    }

    /// Asks `isGoal` about every other cell, nearest first, and returns whether it found one. A
    /// pawn ends a line while `stands(pawn)`.
    template <typename Stands, typename IsGoal>
    bool spread(int from, const Stands& stands, const IsGoal& isGoal) {
        for (const int cell : queue_) {
            marks_[cell] = {};
        }
        queue_.assign(1, from);
        marks_[from] = {.moves = 0, .previous = from};
        std::size_t head = 0;
        while (head < queue_.size()) {
            context_->poll();
            if (moveFrom(queue_[head++], stands, isGoal)) {
                return true;
            }
        }
        return false;
    }

    /// The same with no goal.
    template <typename Stands> void fill(int from, const Stands& stands) {
        spread(from, stands, [](int /*cell*/) { return false; });
    }

    /// The cells of the last search: its first, then the others as it reached them.
    std::span<const int> reached() const { return queue_; }
    /// For one of those: its distance, and the cell one move before it.
    int movesTo(int cell) const { return marks_[cell].moves; }
    int previous(int cell) const { return marks_[cell].previous; }

private:
    static constexpr int unreached = std::numeric_limits<int>::max();

    struct Mark {
        int moves = unreached;
        int previous = 0;
    };

    template <typename Stands, typename IsGoal>
    bool moveFrom(int from, const Stands& stands, const IsGoal& isGoal) {
        const int moves = marks_[from].moves + 1;
        for (const int step : field_->steps()) {
            for (int cell = from + step; marks_[cell].moves >= moves && field_->isOpen(cell);
                 cell += step) {
                if (marks_[cell].moves == unreached) {
                    marks_[cell] = {moves, from};
                    queue_.push_back(cell);
                    if (isGoal(cell)) {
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
