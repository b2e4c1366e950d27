// The prices are rounded to whole ticks here, and one strip pays exactly what the other is paid.
// So the bounds owe nothing to floating point.
#include "solver/puzzles/loop/outlook.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace caracole::loop {
namespace {

/// Frontiers are looked up only at seams, where each strip is about to take its column 0 or 1.
constexpr int viewedColumns = 2;
constexpr int phases = 2;
constexpr std::int16_t unknownState = -1;

/// Even, so that two strips can share it.
int bendTicks(const Strips& strips) {
    return 2 * static_cast<int>(std::lround(strips.bendPrice() * Outlook::ticksPerSquare / 2));
}

Outlook::ByShape gainsOf(const Strips& strips, Square square) {
    const int bend = bendTicks(strips);
    Outlook::ByShape gains{};
    for (int shape = LeftToDown; shape < shapeCount; ++shape) {
        gains[shape] = Outlook::ticksPerSquare - bend * strips.bendOf(square, shape);
    }
    return gains;
}

Outlook::ByShape earningsOf(const Strips& strips, int strip, Square local) {
    Outlook::ByShape earnings = gainsOf(strips, strips.inPatch(strip, local));
    if (const std::optional<Strips::Seam> seam = strips.seamOn(strip, local)) {
        const Strips::Prices& prices = strips.prices()[seam->number];
        for (int shape = 0; shape < shapeCount; ++shape) {
            const int price = static_cast<int>(prices[shape] * Outlook::ticksPerSquare);
            earnings[shape] = earnings[shape] / 2 + (seam->pays ? -price : price);
        }
    }
    return earnings;
}

/// From a strip's best earnings after a square, finds those before it.
void stepBack(const Strips& strips, int strip, Square local, std::span<const int> later,
              std::span<int> earlier) {
    const ShapeSet allowed = strips.shapesOn(strips.inPatch(strip, local));
    const Outlook::ByShape earnings = earningsOf(strips, strip, local);
    std::ranges::fill(earlier, Outlook::unreachable);
    for (int shape = 0; shape < shapeCount; ++shape) {
        if (allowed.has(shape)) {
            const int earned = earnings[shape];
            for (const auto [from, to] : strips.automaton().arcs(local.column, shape)) {
                earlier[from] = std::max(earlier[from], earned + later[to]);
            }
        }
    }
}

std::int64_t workOfRow(const Strips& strips) {
    return std::int64_t{strips.width()} * (2 + strips.automaton().stateCount() / 20);
}

int usableSquares(const Strips& strips, int strip) {
    int count = 0;
    for (int row = 0; row < strips.patch().rows(); ++row) {
        for (int column = 0; column < strips.width(); ++column) {
            count += strips.shapesOn(strips.inPatch(strip, {row, column})).hasVisit() ? 1 : 0;
        }
    }
    return count;
}

/// Works out each strip's best earnings from the bottom up, shows `see` those from before each row,
/// and returns the bound.
template <typename See>
double solveStrips(const Strips& strips, SearchContext& context, const See& see) {
    const int rows = strips.patch().rows();
    std::pmr::vector<int> later(strips.automaton().stateCount(), context.memory());
    std::pmr::vector<int> earlier(later.size(), context.memory());
    std::int64_t total = std::int64_t{bendsOfALoop} * bendTicks(strips);
    int withinOneStrip = 0;
    for (int strip = 0; strip < strips.count(); ++strip) {
        std::ranges::fill(later, Outlook::unreachable);
        later[strips.blank(strip, rows)] = 0;
        see(later);
        for (int row = rows - 1; row >= 0; --row) {
            context.poll(workOfRow(strips));
            for (int column = strips.width() - 1; column >= 0; --column) {
                stepBack(strips, strip, {row, column}, later, earlier);
                later.swap(earlier);
            }
            see(later);
        }
        total += later[strips.blank(strip, 0)];
        withinOneStrip = std::max(withinOneStrip, usableSquares(strips, strip));
    }
    return std::max<double>(static_cast<double>(total) / Outlook::ticksPerSquare, withinOneStrip);
}

/// At each position, the parity of the number of ends below it.
std::uint64_t paritiesBelow(std::uint64_t ends) {
    std::uint64_t parities = ends << 1;
    for (int shift = 1; shift < Frontier::size; shift *= 2) {
        parities ^= parities << shift;
    }
    return parities;
}

} // namespace

double boundOf(const Strips& strips, SearchContext& context) {
    return solveStrips(strips, context, [](const auto& /*earnings*/) {});
}

Outlook::Outlook(const Strips& strips, SearchContext& context)
    : strips_(strips), context_(context), states_(strips.automaton().stateCount()),
      beforeRows_(context.memory()),
      withinRow_(states_ * strips.count() * strips.width(), context.memory()),
      ternary_(std::size_t{2} << strips.width(), context.memory()), knownStates_(context.memory()) {
    beforeRows_.reserve(states_ * strips.count() * (strips.patch().rows() + 1));
    bound_ = solveStrips(strips, context, [&](const auto& earnings) {
        beforeRows_.insert(beforeRows_.end(), earnings.begin(), earnings.end());
    });
    for (std::size_t bits = 1; bits < ternary_.size(); ++bits) {
        ternary_[bits] = 3 * ternary_[bits / 2] + static_cast<int>(bits % 2);
    }
    const std::size_t patterns = 2 * ternary_.back() + 1;
    knownStates_.assign(patterns * viewedColumns * phases, unknownState);
}

int Outlook::startingGain() const {
    return bendsOfALoop * bendTicks(strips_);
}

Outlook::ByShape Outlook::gainsOn(Square square) const {
    return gainsOf(strips_, square);
}

Outlook::ByShape Outlook::earningsOn(int strip, Square local) const {
    return earningsOf(strips_, strip, local);
}

// Each strip's rows are stored as `solveStrips` shows them, from the bottom up.
std::span<const int> Outlook::before(int strip, int row) const {
    const int rows = strips_.patch().rows();
    const int table = strip * (rows + 1) + (rows - row);
    return {&beforeRows_[table * states_], states_};
}

std::size_t Outlook::placeAfter(int strip, int column) const {
    return (strip * strips_.width() + column) * states_;
}

std::span<const int> Outlook::after(int strip, int column) const {
    const bool endsRow = column == strips_.width() - 1;
    return endsRow ? before(strip, row_ + 1)
                   : std::span(&withinRow_[placeAfter(strip, column)], states_);
}

void Outlook::beginRow(int row) {
    row_ = row;
    for (int strip = 0; strip < strips_.count(); ++strip) {
        context_.poll(workOfRow(strips_));
        for (int column = strips_.width() - 1; column > 0; --column) {
            stepBack(strips_, strip, {row, column}, after(strip, column),
                     {&withinRow_[placeAfter(strip, column - 1)], states_});
        }
    }
}

// The end that leads into the sweep's next square has a position of its own, which moves the strips
// that have not begun the row up by one.
void Outlook::enterStrip(int strip) {
    const auto lookupFor = [&](int one, int row, int column, std::span<const int> earnings) {
        const int first = strips_.firstColumn(one);
        return Lookup{.firstPosition = first + (one > strip ? 1 : 0),
                      .mask = Frontier::bit(strips_.width() + column) - 1,
                      .column = column,
                      .phase = static_cast<unsigned>(row + first + strips_.colour()),
                      .earnings = earnings.data()};
    };
    entered_ = lookupFor(strip, row_, 1, after(strip, 0));
    others_.clear();
    for (int other = 0; other < strips_.count(); ++other) {
        if (const int row = other < strip ? row_ + 1 : row_; other != strip) {
            others_.push_back(lookupFor(other, row, 0, before(other, row)));
        }
    }
}

inline int Outlook::stateOf(const Lookup& lookup, Frontier frontier, std::uint64_t parities) {
    const Frontier seen{frontier.ends >> lookup.firstPosition & lookup.mask,
                        frontier.openers >> lookup.firstPosition & lookup.mask};
    const unsigned phase = (lookup.phase + (parities >> lookup.firstPosition)) % phases;
    // One digit a position: 0 for no end, 1 for a closer and 2 for an opener.
    const int pattern = ternary_[seen.ends] + ternary_[seen.openers];
    std::int16_t& state = knownStates_[(pattern * viewedColumns + lookup.column) * phases + phase];
    if (state == unknownState) {
        state = static_cast<std::int16_t>(strips_.automaton().stateOf(lookup.column, seen, phase));
    }
    return state;
}

Outlook::View Outlook::view(Frontier frontier) {
    const std::uint64_t parities = paritiesBelow(frontier.ends);
    const int state = stateOf(entered_, frontier, parities);
    const int own = entered_.earnings[state];
    std::int64_t total = own;
    for (const Lookup& lookup : others_) {
        total += lookup.earnings[stateOf(lookup, frontier, parities)];
    }
    return {static_cast<int>(std::max<std::int64_t>(total, unreachable)), state, own};
}

} // namespace caracole::loop
