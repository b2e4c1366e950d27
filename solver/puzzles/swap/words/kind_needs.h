#pragma once

#include "solver/puzzles/swap/assignment.h"
#include "solver/puzzles/swap/words/word_board.h"

namespace caracole::swapping::words {

/// The steps that one kind needs to either end with the board to itself: its cheapest assignment,
/// or in plays its pieces out of place. Many states share a kind's cells, so the answers are kept.
class KindNeeds {
public:
    KindNeeds(const WordBoard& board, int kind, Distances& distances);

    /// Makes these the kind's cells.
    void arrange(Cells cells);
    int to(End end) const { return entries_[current_].needs[end]; }
    /// For each piece, in ascending order.
    const ByEnd<Prospect>* prospects() const { return &prospects_[current_ * pieceCount_]; }

private:
    /// A set of targets, by their numbers.
    using Targets = std::uint64_t;

    struct Entry {
        Cells cells = 0;
        ByEnd<int> needs{};
    };
    /// The pieces' way to one end.
    struct Way {
        Assignment assignment;
        /// For each target and distance, the cells that are no farther from it.
        std::vector<std::array<Cells, mostCells + 1>> within;
    };

    Way wayTo(End end, Distances& distances) const;
    void resize(int bits);
    bool mayGrow() const;
    std::size_t slotOf(Cells cells) const;
    void measureMoves(End end);
    void findChains(const Assignment& assignment);
    void measurePlays(End end);

    const WordBoard& board_;
    int kind_;
    std::size_t pieceCount_;
    std::vector<Way> ways_;

    /// Each set of cells has one slot, which it takes from any other.
    int slotBits_ = 0;
    std::pmr::vector<Entry> entries_;
    std::pmr::vector<ByEnd<Prospect>> prospects_;
    std::size_t current_ = 0;
    std::size_t evictions_ = 0;
    std::vector<int> nodes_;
    /// For each target, those whose pieces can give way towards it at no cost, or at most 1.
    std::array<Targets, mostCells> freeChains_{};
    std::array<Targets, mostCells> cheapChains_{};
};

} // namespace caracole::swapping::words
