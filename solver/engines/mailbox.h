#pragma once

#include "solver/model/men.h"
#include "solver/model/solution.h"
#include "solver/search/context.h"

#include <cstdint>
#include <limits>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

namespace caracole {

/// A ray as what it adds to a cell.
struct Stride {
    int step = 0;
    bool slides = false;
    /// For a leap along one of the same man's slides: the step of that slide.
    int along = 0;
};

/// All the strides of one kind of man.
using Gait = std::vector<Stride>;

/// Numbers the squares as cells inside a margin that no move of these men can cross, so that a
/// move is one addition and needs no test of the edges.
class Mailbox {
public:
    Mailbox(const Board& board, std::span<const Man* const> kinds);

    int cellCount() const { return 2 * origin_ + rows_ * width_; }
    int cell(Square square) const { return origin_ + square.row * width_ + square.column; }
    Square square(int cell) const { return {(cell - origin_) / width_, (cell - origin_) % width_}; }
    Move move(int from, int to) const { return {square(from), square(to)}; }
    Gait gaitOf(const Man& man) const;

private:
    bool fits(Offset step) const;

    int rows_;
    int columns_;
    int width_ = 0;
    int origin_ = 0;
};

/// Visits each cell that a man reaches, once. A slide ends on the first cell that is not clear, so
/// the margin must not be.
template <typename IsClear, typename Visit>
void forEachReach(const Gait& gait, int from, const IsClear& isClear, const Visit& visit) {
    for (const auto [step, slides, along] : gait) {
        int to = from + step;
        if (along != 0) {
            int passed = from + along;
            while (passed != to && isClear(passed)) {
                passed += along;
            }
            if (passed == to) {
                continue; // the slide gets there
            }
        }
        for (visit(to); slides && isClear(to); visit(to)) {
            to += step;
        }
    }
}

/// Breadth-first search for one man, in time proportional to the cells that it reaches.
class Wave {
public:
    static constexpr int unreached = std::numeric_limits<int>::max();

    Wave(const Mailbox& mailbox, SearchContext& context)
        : context_(&context), marks_(mailbox.cellCount(), context.memory()),
          queue_(context.memory()) {}

    /// Lands where `mayLand` and slides over what `isClear`. Returns the first cell that `isGoal`,
    /// which is asked about each landing in the order of distance, but not about the sources.
    template <typename IsClear, typename MayLand, typename IsGoal>
    std::optional<int> spread(const Gait& gait, std::span<const int> sources,
                              const IsClear& isClear, const MayLand& mayLand,
                              const IsGoal& isGoal) {
        begin(sources);
        for (std::size_t head = 0; head < queue_.size(); ++head) {
            const int from = queue_[head];
            const int moves = marks_[from].moves + 1;
            std::int64_t passed = 0;
            for (const Stride stride : gait) {
                // A line is given up at a nearer cell, whose own line covers the rest.
                for (int to = from + stride.step; marks_[to].moves >= moves; to += stride.step) {
                    if (marks_[to].moves == unreached && mayLand(to)) {
                        marks_[to] = {moves, from};
                        queue_.push_back(to);
                        if (isGoal(to)) {
                            return to;
                        }
                    }
                    if (!stride.slides || !isClear(to)) {
                        break;
                    }
                    ++passed;
                }
            }
            context_->poll(1 + passed / 8);
        }
        return std::nullopt;
    }

    /// Goes everywhere that `isOpen`.
    template <typename IsOpen>
    void fill(const Gait& gait, std::span<const int> sources, const IsOpen& isOpen) {
        spread(gait, sources, isOpen, isOpen, [](int /*cell*/) { return false; });
    }

    /// The rest tell of the last search. The sources come first.
    std::span<const int> reached() const { return queue_; }
    int movesTo(int cell) const { return marks_[cell].moves; }
    /// The cells from a source to this one, both included.
    std::vector<int> wayTo(int cell) const;
    /// Every cell's distance, and `beyond` for those not reached.
    std::pmr::vector<int> distances(int beyond) const;

private:
    struct Mark {
        int moves = unreached;
        int previous = 0;
    };

    void begin(std::span<const int> sources);

    SearchContext* context_;
    std::pmr::vector<Mark> marks_;
    std::pmr::vector<int> queue_;
};

/// Writes the cells of some men into words. Men of one kind stand together and in ascending order,
/// so that a position has one spelling.
class CellPacker {
public:
    CellPacker(const Mailbox& mailbox, std::vector<int> kinds);

    int wordCount() const { return (static_cast<int>(kinds_.size()) + perWord_ - 1) / perWord_; }
    void pack(std::span<const int> cells, std::span<std::uint64_t> words) const;
    /// The same once one man has moved.
    void packAfter(std::span<const int> cells, int man, int to, std::span<std::uint64_t> words);
    void unpack(std::span<const std::uint64_t> words, std::span<int> cells) const;

private:
    std::vector<int> kinds_;
    int bits_;
    int perWord_;
    std::vector<int> after_;
};

} // namespace caracole
