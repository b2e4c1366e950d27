// The prices are rounded to whole parts here, and one strip pays exactly what the other is paid.
// So the bounds owe nothing to floating point.
#include "solver/puzzles/loop/outlook.h"

#include <algorithm>
#include <cmath>

namespace caracole::loop {
namespace {

/// Stays far below zero whatever a strip earns, and a sweep's strips cannot add up to an overflow.
constexpr int unreachable = -(1 << 30);
constexpr int keptColumns = 2;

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
                const std::size_t layer = local.row * keptColumns + local.column;
                std::ranges::copy(earnings, &earnings_[strip * perStrip + layer * states]);
            }
        });
    }
    for (std::size_t bits = 1; bits < ternary_.size(); ++bits) {
        ternary_[bits] = 3 * ternary_[bits / 2] + static_cast<int>(bits % 2);
    }
    knownStates_.assign(2 * keptColumns * (2 * ternary_.back() + 1), -1);
}

bool Outlook::knows(int column) const {
    return column == strips_.patch().columns() - 1 ||
           (column > 0 && column % (strips_.width() - 1) == 0);
}

int Outlook::after(Square square, Frontier frontier) {
    const int rows = strips_.patch().rows();
    const std::size_t states = strips_.automaton().stateCount();
    const bool isRowDone = square.column == strips_.patch().columns() - 1;
    std::int64_t total = 0;
    for (int strip = 0; strip < strips_.count(); ++strip) {
        // A strip has finished the row, or passed its first square, or not begun.
        const int first = strips_.firstColumn(strip);
        const bool isDone = isRowDone || first < square.column;
        const int row = square.row + (isDone ? 1 : 0);
        const int column = !isDone && first == square.column ? 1 : 0;
        const int position = first + (isDone || column == 1 ? 0 : 1);
        const int state = stateOf(column, frontier, position, row + first + strips_.colour());
        total += earnings_[((strip * (rows + 1) + row) * keptColumns + column) * states + state];
    }
    // The strips close no loop. The last strands can close within one only if it holds every end.
    if (frontier.ends == 0 ||
        frontier.ends >> std::countr_zero(frontier.ends) >> strips_.width() <= 1) {
        total = std::max<std::int64_t>(total, (rows - square.row) * strips_.width() * parts);
    }
    return static_cast<int>(std::max<std::int64_t>(total, unreachable));
}

int Outlook::stateOf(int column, Frontier frontier, int firstPosition, unsigned phase) {
    const std::uint64_t mask = Frontier::bit(strips_.width() + column) - 1;
    const Frontier part{frontier.ends >> firstPosition & mask,
                        frontier.openers >> firstPosition & mask};
    phase = (phase + frontier.parityBelow(firstPosition)) & 1;
    const int pattern = ternary_[part.ends] + ternary_[part.openers];
    std::int16_t& state = knownStates_[(pattern * keptColumns + column) * 2 + phase];
    if (state < 0) {
        state = static_cast<std::int16_t>(strips_.automaton().stateOf(column, part, phase));
    }
    return state;
}

} // namespace caracole::loop
