// A beam search over states (last pawn taken, pawns left), one layer for each capture.
//
// The moves between two captures change nothing, so a state's successors are the pawns that a
// breadth-first search reaches, each at its true distance. A state is pruned only when its moves
// and a lower bound on the rest cannot beat the best route. A better route must therefore pass
// through a state that was dropped for lack of room, and the least estimate among those is a bound.

#include "solver/puzzles/capture/beam.h"

#include "solver/puzzles/capture/reasons.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <map>

namespace caracole::capture {

Beam::Beam(const Field& field, const Legs& legs, Walker& walker, SearchContext& context)
    : field_(&field), legs_(&legs), walker_(&walker), context_(&context), flood_(field, context),
      layer_(context.memory()), next_(context.memory()), keys_(2, context),
      trail_(context.memory()) {
    for (int pawn = 0; pawn < field.pawnCount(); ++pawn) {
        int shortest = legs(field.start(), pawn);
        for (int other = 0; other < field.pawnCount(); ++other) {
            shortest = other == pawn ? shortest : std::min(shortest, legs(other, pawn));
        }
        shortestLegs_.push_back(shortest);
    }
}

void Beam::sweep(std::size_t width, const SubsetTable* table) {
    int bound = std::numeric_limits<int>::max();
    trail_.clear();
    layer_.assign(1, {everyPawn(*field_), field_->start(), field_->total(0), 0, -1});
    for (int taken = 0; taken < field_->pawnCount(); ++taken) {
        next_.clear();
        keys_.clear();
        for (const State& state : layer_) {
            expand(state, table);
        }
        bound = std::min(bound, keepBest(width));
    }
    if (!layer_.empty()) {
        walker_->takeInOrder(orderOf(std::ranges::min(layer_, {}, &State::estimate)));
    }
    bound = std::min(bound, context_->best().value_or(bound));
    context_->proveBound(bound, reason::everyOrder(*field_, bound));
}

void Beam::expand(const State& state, const SubsetTable* table) {
    const auto stands = [&](int pawn) { return (state.left >> pawn & 1) != 0; };
    const int entries = cheapestEntries(state.left);
    const int laterCaptures = std::popcount(state.left) - 1;
    flood_.spread(field_->cellOf(state.stop), stands, [&](int cell, int moves) {
        if (!context_->wouldImprove(state.moves + moves + laterCaptures)) {
            return Flood::Next::Finish;
        }
        const int pawn = field_->pawnAt(cell);
        if (pawn == Field::noPawn || !stands(pawn)) {
            return Flood::Next::MoveOn;
        }
        const PawnSet left = state.left ^ (PawnSet{1} << pawn);
        int rest = entries - shortestLegs_[pawn] + (field_->isClosed() ? 1 : 0);
        if (left == 0) {
            rest = (*legs_)(pawn, field_->finish()); // exact, with no pawn left in the way
        } else if (table != nullptr) {
            rest = table->movesLeft(pawn, left);
        }
        add({left, pawn, state.moves + moves, state.moves + moves + rest, state.trail});
        return Flood::Next::Halt;
    });
}

void Beam::add(const State& state) {
    if (!context_->wouldImprove(state.estimate)) {
        return;
    }
    context_->poll(2);
    const auto entry = keys_.insert(std::array{state.left, static_cast<std::uint64_t>(state.stop)});
    if (entry.isNew) {
        next_.push_back(state);
    } else if (state.moves < next_[entry.id].moves) {
        next_[entry.id] = state;
    }
}

/// Makes the best of `next_` the new layer, and returns the least estimate that it has dropped.
int Beam::keepBest(std::size_t width) {
    std::map<int, std::size_t> counts;
    for (const State& state : next_) {
        context_->poll();
        ++counts[state.estimate];
    }
    int leastDropped = std::numeric_limits<int>::max();
    std::size_t roomForTies = width;
    for (const auto& [estimate, count] : counts) {
        if (count > roomForTies) {
            leastDropped = estimate;
            break;
        }
        roomForTies -= count;
    }
    layer_.clear();
    for (State state : next_) {
        context_->poll();
        const bool isLuckyTie = state.estimate == leastDropped && roomForTies > 0;
        roomForTies -= isLuckyTie ? 1 : 0;
        if (state.estimate < leastDropped || isLuckyTie) {
            trail_.push_back({state.stop, state.trail});
            state.trail = static_cast<int>(trail_.size()) - 1;
            layer_.push_back(state);
        }
    }
    return leastDropped;
}

int Beam::cheapestEntries(PawnSet pawns) const {
    int moves = 0;
    for (; pawns != 0; pawns &= pawns - 1) {
        moves += shortestLegs_[std::countr_zero(pawns)];
    }
    return moves;
}

std::vector<int> Beam::orderOf(const State& state) const {
    std::vector<int> order;
    for (int step = state.trail; step >= 0; step = trail_[step].previous) {
        order.push_back(trail_[step].pawn);
    }
    std::ranges::reverse(order);
    return order;
}

} // namespace caracole::capture
