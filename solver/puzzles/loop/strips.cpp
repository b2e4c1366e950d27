#include "solver/puzzles/loop/strips.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace caracole::loop {
namespace {

/// Those of these openers that keep their partners if all other links are forgotten.
std::uint64_t intactOpeners(Frontier frontier, std::uint64_t openers) {
    std::uint64_t intact = 0;
    for (std::uint64_t rest = openers; rest != 0; rest &= rest - 1) {
        const int position = std::countr_zero(rest);
        const std::uint64_t partner = frontier.closerOf(position);
        if (partner != 0 && partner == Frontier{frontier.ends, openers}.closerOf(position)) {
            intact |= Frontier::bit(position);
        }
    }
    return intact;
}

int quotientRoundedUp(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
}

/// The shapes that need no sides but these.
constexpr std::array<std::uint8_t, 16> shapesWithin = [] {
    std::array<std::uint8_t, 16> shapes{};
    for (unsigned open = 0; open < shapes.size(); ++open) {
        for (int shape = 0; shape < shapeCount; ++shape) {
            shapes[open] |= (sidesOfShape[shape] & ~open) == 0 ? 1 << shape : 0;
        }
    }
    return shapes;
}();

} // namespace

std::array<std::uint64_t, 1> StripAutomaton::State::key() const {
    return {frontier.ends << 32 | frontier.openers << 1 | (phase & 1)};
}

StripAutomaton::State StripAutomaton::State::fromKey(KeyTable::Key key) {
    const auto low = static_cast<std::uint32_t>(key[0]);
    return {{key[0] >> 32, low >> 1}, low & 1};
}

StripAutomaton::StripAutomaton(int width, SearchContext& context)
    : arcs_(width * shapeCount, context.memory()), steps_(width, context.memory()) {
    states_.reserve(width);
    for (int column = 0; column < width; ++column) {
        states_.emplace_back(1, context);
    }
    states_[0].insert(State{{}, 0}.key());
    states_[0].insert(State{{}, 1}.key());
    std::vector<int> expanded(width, 0);
    while (expanded[0] < states_[0].size()) {
        for (int column = 0; column < width; ++column) {
            while (expanded[column] < states_[column].size()) {
                context.poll(4);
                expand(column, expanded[column]++);
            }
        }
    }
    stateCount_ = std::ranges::max(expanded);
    for (int column = 1; column < width; ++column) {
        listSteps(column);
    }
}

void StripAutomaton::listSteps(int column) {
    std::pmr::vector<Step>& steps = steps_[column];
    steps.resize(states_[column].size());
    for (const Shape shape : {Missed, Declined, LeftToDown, UpToRight, Meeting}) {
        for (const auto [from, to] : arcs(column, shape)) {
            steps[from] = {static_cast<std::uint16_t>(shape), to};
        }
    }
    for (const auto [from, to] : arcs(column, Opening)) {
        steps[from].toIfOpened = to;
    }
}

// The sweep may know of links that run outside the strip. The strands behind its frontier lead
// the automaton to some state, though, so forgetting the right links always gives one.
int StripAutomaton::stateOf(int column, Frontier part, unsigned phase) const {
    const std::uint64_t linked = intactOpeners(part, part.openers);
    std::uint64_t kept = linked;
    do {
        if (intactOpeners(part, kept) == kept) {
            if (const auto number = states_[column].find(State{{part.ends, kept}, phase}.key())) {
                return *number;
            }
        }
        kept = (kept - 1) & linked;
    } while (kept != linked);
    throw std::logic_error("a frontier has no state in a strip");
}

void StripAutomaton::expand(int column, int from) {
    State state = State::fromKey(states_[column].key(from));
    if (column == 0) {
        state.frontier = {state.frontier.ends << 1, state.frontier.openers << 1};
        // A strand that enters has the inside on its proper hand at one phase only.
        if (state.phase == 1) {
            addArcs(column, from, {{state.frontier.ends | 1, state.frontier.openers}, 0});
        }
    }
    addArcs(column, from, state);
}

void StripAutomaton::addArcs(int column, int from, State state) {
    Frontier& frontier = state.frontier;
    const bool fromLeft = (frontier.ends & Frontier::bit(column)) != 0;
    const bool fromAbove = (frontier.ends & Frontier::bit(column + 1)) != 0;
    if (fromLeft != fromAbove) {
        addArc(column, from, fromLeft ? LeftToDown : UpToRight, state);
    } else if (fromLeft) {
        if (!frontier.arePartners(column, column + 1)) {
            frontier.join(column, column + 1);
            addArc(column, from, Meeting, state);
        }
    } else if ((frontier.parityBelow(column) + state.phase + column) % 2 != 0) {
        addArc(column, from, Missed, state);
    } else {
        addArc(column, from, Declined, state);
        frontier.open(column);
        addArc(column, from, Opening, state);
    }
}

void StripAutomaton::addArc(int column, int from, Shape shape, State next) {
    const int nextColumn = (column + 1) % width();
    if (nextColumn == 0) {
        if (const std::uint64_t leaving = next.frontier.ends & Frontier::bit(width());
            leaving != 0) {
            next.frontier.openers &= ~next.frontier.openerOf(width());
            next.frontier.ends ^= leaving;
        }
        next.phase ^= 1;
    }
    const int to = states_[nextColumn].insert(next.key()).id;
    arcs_[column * shapeCount + shape].push_back(
        {static_cast<std::uint16_t>(from), static_cast<std::uint16_t>(to)});
}

Strips::Strips(const Patch& patch, int colour, int width, SearchContext& context)
    : patch_(patch), colour_(colour), count_(quotientRoundedUp(patch.columns() - 1, width - 1)),
      automaton_(width, context), prices_(patch.rows() * (count_ - 1), context.memory()) {}

ShapeSet Strips::shapesOn(Square square) const {
    const Cell cell = square.column < patch_.columns() ? patch_[square] : Cell();
    return {shapesWithin[cell.open] & ~(cell.isRequired ? ShapeSet::passingBy : 0)};
}

} // namespace caracole::loop
