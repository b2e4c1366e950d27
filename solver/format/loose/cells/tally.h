#pragma once

#include "solver/format/loose/cells/rows.h"

#include <set>
#include <unordered_map>

namespace caracole::loose {

/// How often each symbol stands in some rows. All numbers from 1000 on count as that one, or a
/// large tour would have a million symbols.
struct Tally {
    Tally() = default;
    explicit Tally(const Rows& rows);
    void add(const Row& row);

    bool has(Cell symbol) const { return counts.contains(symbol); }
    template <typename Test> int count(Test test) const {
        int sum = 0;
        for (const auto& [symbol, times] : counts) {
            sum += test(symbol) ? times : 0;
        }
        return sum;
    }
    /// Then a blank is no empty square.
    bool marksEmptySquares() const;
    /// Whether it has no symbol that a grid of step numbers could not have.
    bool hasNoPieces() const;

    std::unordered_map<Cell, int> counts;
};

std::set<int> stepsIn(const Rows& rows);

} // namespace caracole::loose
