// The prices are rounded to whole parts here, and one strip pays exactly what the other is paid.
// So the bounds owe nothing to floating point.
#include "solver/puzzles/loop/outlook.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

namespace caracole::loop {
namespace {

/// Stays far below zero whatever a strip earns, and a sweep's strips cannot add up to an overflow.
constexpr int unreachable = -(1 << 30);
/// The sweep asks only at seams, where each strip is about to take its column 0 or 1.
constexpr int keptColumns = 2;
constexpr int phases = 2;
constexpr std::int16_t unknownState = -1;

/// So many positions of a frontier, moved down to begin at 0.
Frontier sliceOf(Frontier frontier, int firstPosition, int positions) {
    const std::uint64_t mask = Frontier::bit(positions) - 1;
    return {(frontier.ends >> firstPosition) & mask, (frontier.openers >> firstPosition) & mask};
}

/// How many positions it is from the lowest end to the highest, both included.
int spanOfEnds(Frontier frontier) {
    const int unused = std::countl_zero(frontier.ends) + std::countr_zero(frontier.ends);
    return frontier.ends == 0 ? 0 : Frontier::size - unused;
}

int earningsOn(const Strips& strips, int strip, Square local, int shape) {
    const int visit = sidesOfShape[shape] != 0 ? Outlook::parts : 0;
    const auto priceLeftOf = [&](int payer) {
        const float price = strips.prices()[strips.seam(payer, local.row)][shape];
        return static_cast<int>(price * Outlook::parts);
    };
    if (local.column == 0 && strip > 0) {
        return visit / 2 - priceLeftOf(strip);
    }
    if (local.column == strips.width() - 1 && strip < strips.count() - 1) {
        return visit / 2 + priceLeftOf(strip + 1);
    }
    return visit;
}

/// Works out a strip's best earnings from the bottom up, shows `see` those from before each square,
/// and returns the best for the whole strip.
template <typename See>
int bestEarnings(const Strips& strips, int strip, SearchContext& context, const See& see) {
    const int states = strips.automaton().stateCount();
    std::pmr::vector<int> later(states, unreachable, context.memory());
    std::pmr::vector<int> earlier(states, context.memory());
    later[strips.blank(strip, strips.patch().rows())] = 0;
    see(Square{strips.patch().rows(), 0}, later);
    for (int row = strips.patch().rows() - 1; row >= 0; --row) {
        context.poll(strips.width() * (2 + states / 12));
        for (int column = strips.width() - 1; column >= 0; --column) {
            const unsigned allowed = strips.shapesOn({row, strips.firstColumn(strip) + column});
            std::ranges::fill(earlier, unreachable);
            for (int shape = 0; shape < shapeCount; ++shape) {
                if ((allowed >> shape & 1) == 0) {
                    continue;
                }
                const int earned = earningsOn(strips, strip, {row, column}, shape);
                for (const auto [from, to] : strips.automaton().arcs(column, shape)) {
                    earlier[from] = std::max(earlier[from], earned + later[to]);
                }
            }
            later.swap(earlier);
            see(Square{row, column}, later);
        }
    }
    return later[strips.blank(strip, 0)];
}

int usableSquares(const Strips& strips, int strip) {
    int count = 0;
    for (int row = 0; row < strips.patch().rows(); ++row) {
        for (int column = 0; column < strips.width(); ++column) {
            const unsigned allowed = strips.shapesOn({row, strips.firstColumn(strip) + column});
            count += allowed >= 1 << LeftToDown ? 1 : 0;
        }
    }
    return count;
}

} // namespace

int boundOf(const Strips& strips, SearchContext& context) {
    std::int64_t total = 0;
    std::int64_t withinOneStrip = 0;
    for (int strip = 0; strip < strips.count(); ++strip) {
        total += bestEarnings(strips, strip, context, [](Square, const auto&) {});
        withinOneStrip = std::max<std::int64_t>(withinOneStrip, usableSquares(strips, strip));
    }
    return static_cast<int>(std::max(total / Outlook::parts, withinOneStrip)) / 4 * 4;
}

Outlook::Outlook(const Strips& strips, SearchContext& context)
    : strips_(strips), earnings_(context.memory()),
      ternary_(std::size_t{2} << strips.width(), context.memory()), knownStates_(context.memory()) {
    const std::size_t states = strips.automaton().stateCount();
    const std::size_t perStrip = states * keptColumns * (strips.patch().rows() + 1);
    earnings_.reserve(perStrip * strips.count());
    for (int strip = 0; strip < strips.count(); ++strip) {
        earnings_.resize(earnings_.size() + perStrip);
        bestEarnings(strips, strip, context, [&](Square local, const auto& earnings) {
            if (local.column < keptColumns) {
                std::ranges::copy(earnings, &earnings_[tableOf(strip, local)]);
            }
        });
    }
    for (std::size_t bits = 1; bits < ternary_.size(); ++bits) {
        ternary_[bits] = 3 * ternary_[bits / 2] + static_cast<int>(bits % 2);
    }
    const int patterns = 2 * ternary_.back() + 1;
    knownStates_.assign(patterns * keptColumns * phases, unknownState);
}

bool Outlook::knows(int column) const {
    return column == strips_.patch().columns() - 1 ||
           (column > 0 && column % (strips_.width() - 1) == 0);
}

int Outlook::after(Square square, Frontier frontier) {
    assert(knows(square.column));
    std::int64_t total = 0;
    for (int strip = 0; strip < strips_.count(); ++strip) {
        const Square next = nextInStrip(strip, square);
        total += earnings_[tableOf(strip, next) + stateOf(strip, next, square, frontier)];
    }
    // The strips close no loop. The last strands can close within one only if it holds every end.
    if (spanOfEnds(frontier) <= strips_.width() + 1) {
        const int squaresLeftInStrip = (strips_.patch().rows() - square.row) * strips_.width();
        total = std::max<std::int64_t>(total, squaresLeftInStrip * parts);
    }
    return static_cast<int>(std::max<std::int64_t>(total, unreachable));
}

Square Outlook::nextInStrip(int strip, Square swept) const {
    const bool isRowDone = swept.column == strips_.patch().columns() - 1;
    const int firstColumn = strips_.firstColumn(strip);
    if (isRowDone || firstColumn < swept.column) {
        return {swept.row + 1, 0};
    }
    return {swept.row, firstColumn == swept.column ? 1 : 0};
}

std::size_t Outlook::tableOf(int strip, Square local) const {
    const std::size_t row = strip * (strips_.patch().rows() + 1) + local.row;
    return (row * keptColumns + local.column) * strips_.automaton().stateCount();
}

int Outlook::stateOf(int strip, Square next, Square swept, Frontier frontier) {
    // The end that leads into the sweep's next square has a position of its own, which moves the
    // strips that have not begun the row up by one.
    const bool hasBegun = next.row > swept.row || next.column > 0;
    const int firstPosition = strips_.firstColumn(strip) + (hasBegun ? 0 : 1);
    const Frontier part = sliceOf(frontier, firstPosition, strips_.width() + next.column);
    const unsigned phase = (next.row + strips_.firstColumn(strip) + strips_.colour() +
                            frontier.parityBelow(firstPosition)) %
                           phases;

    // One digit a position: 0 for no end, 1 for a closer and 2 for an opener.
    const int pattern = ternary_[part.ends] + ternary_[part.openers];
    std::int16_t& state = knownStates_[(pattern * keptColumns + next.column) * phases + phase];
    if (state == unknownState) {
        state = static_cast<std::int16_t>(strips_.automaton().stateOf(next.column, part, phase));
    }
    return state;
}

} // namespace caracole::loop
