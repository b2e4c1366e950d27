#pragma once

#include "solver/puzzles/loop/strips.h"

#include <array>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

namespace caracole::loop {

/// The strips' bound at their present prices: no loop of their colour is longer.
double boundOf(const Strips& strips, SearchContext& context);

/// The same bound for what is left of a patch, from any frontier of a sweep.
class Outlook {
public:
    /// Earnings are counted in whole ticks.
    static constexpr int ticksPerSquare = 256;
    /// Stays far below zero whatever a strip earns.
    static constexpr int unreachable = -(1 << 29);

    using ByShape = std::array<int, shapeCount>;

    /// What the strips say of a frontier.
    struct View {
        /// The most that can still be earned, if the loop does not close within one strip.
        int total;
        /// The state of the strip that the sweep is entering, and that strip's part of the total.
        int state;
        int own;
    };

    /// The strips must outlive it.
    Outlook(const Strips& strips, SearchContext& context);

    /// As `boundOf`.
    double bound() const { return bound_; }
    /// A loop earns its length if it starts with this, and gains `gainsOn` each square.
    int startingGain() const;
    ByShape gainsOn(Square square) const;
    /// A strip's share of those gains, with the seam's prices.
    ByShape earningsOn(int strip, Square local) const;

    /// Prepares for the sweep to cross this row. The rest is about that row.
    void beginRow(int row);
    /// Prepares `view` for frontiers just after the first square of this strip.
    void enterStrip(int strip);
    View view(Frontier frontier);
    /// For each state after one of a strip's squares, the most that the strip can still earn.
    std::span<const int> after(int strip, int column) const;

private:
    /// Where a strip finds its part of a frontier, and what that is worth.
    struct Lookup {
        int firstPosition;
        std::uint64_t mask;
        /// The strip's next column, 0 or 1.
        int column;
        unsigned phase;
        const int* earnings;
    };

    std::span<const int> before(int strip, int row) const;
    /// Where the earnings after a square begin in `withinRow_`.
    std::size_t placeAfter(int strip, int column) const;
    int stateOf(const Lookup& lookup, Frontier frontier, std::uint64_t parities);

    const Strips& strips_;
    SearchContext& context_;
    std::size_t states_;
    double bound_ = 0;
    /// The best earnings from each state to the bottom: before each row of each strip, and after
    /// each square of the present row.
    std::pmr::vector<int> beforeRows_;
    std::pmr::vector<int> withinRow_;
    int row_ = 0;
    Lookup entered_{};
    std::vector<Lookup> others_;
    /// A bit pattern read as a number in base 3.
    std::pmr::vector<int> ternary_;
    /// The answers of `StripAutomaton::stateOf` so far.
    std::pmr::vector<std::int16_t> knownStates_;
};

} // namespace caracole::loop
