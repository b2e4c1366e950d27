#pragma once

#include "solver/puzzles/loop/strips.h"

#include <cstdint>
#include <memory_resource>
#include <vector>

namespace caracole::loop {

/// The strips' bound at their present prices: no loop of their colour is longer.
int boundOf(const Strips& strips, SearchContext& context);

/// The same bound for what is left of a patch, from any frontier of a sweep.
class Outlook {
public:
    /// Bounds are counted in this many parts of a square.
    static constexpr int parts = 256;

    /// The strips must outlive it.
    Outlook(const Strips& strips, SearchContext& context);

    /// Whether `after` can be asked about this column: a seam, or the patch's last.
    bool knows(int column) const;
    /// The most that can still be visited once the sweep has passed a square with this frontier.
    int after(Square square, Frontier frontier);

private:
    /// The square that a strip takes next once the sweep has passed `swept`, in its own columns.
    Square nextInStrip(int strip, Square swept) const;
    /// Where the earnings from before a strip's square begin in `earnings_`.
    std::size_t tableOf(int strip, Square local) const;
    /// The strip's part of the frontier, as a state of its automaton.
    int stateOf(int strip, Square next, Square swept, Frontier frontier);

    const Strips& strips_;
    /// For each strip, row, and column 0 or 1: the best earnings from each state to the bottom.
    std::pmr::vector<int> earnings_;
    /// A bit pattern read as a number in base 3.
    std::pmr::vector<int> ternary_;
    /// The answers of `StripAutomaton::stateOf` so far.
    std::pmr::vector<std::int16_t> knownStates_;
};

} // namespace caracole::loop
