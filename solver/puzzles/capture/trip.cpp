#include "solver/puzzles/capture/trip.h"

#include "solver/puzzles/capture/reasons.h"

#include <algorithm>

namespace caracole::capture {

std::optional<circuit::Edge> tieOf(const Field& field) {
    if (field.finish() == field.start()) {
        return std::nullopt;
    }
    return circuit::Edge{field.start(), field.finish()};
}

std::vector<int> pawnsAlong(std::span<const int> cycle, const Field& field) {
    std::vector<int> stops(cycle.begin(), cycle.end());
    std::rotate(stops.begin(), std::ranges::find(stops, field.start()), stops.end());
    if (stops[1] == field.finish()) {
        std::ranges::reverse(stops);
    }
    std::erase_if(stops, [&](int stop) { return stop >= field.pawnCount(); });
    return stops;
}

circuit::RoundTrip asRoundTrip(const Field& field, const Legs& legs, Walker& walker,
                               SearchContext& context) {
    circuit::RoundTrip trip{.costs = legs, .tie = tieOf(field)};
    if (field.piece().changesColour() && field.isClosed()) {
        trip.step = 2;
    } else if (field.piece().changesColour()) {
        // The number of moves fixes the colour of the last pawn.
        trip.mayUse = [&](const circuit::Edge& edge, int moves) {
            const auto [last, finish] = std::minmax(edge.from, edge.to);
            return finish != field.finish() || (legs(field.start(), last) + moves) % 2 == 0;
        };
    }
    trip.onCycle = [&](std::span<const int> cycle, int cost) {
        if (context.wouldImprove(field.total(cost))) {
            walker.takeInOrder(pawnsAlong(cycle, field));
        }
    };
    trip.onBound = [&](int bound) {
        context.proveBound(field.total(bound), reason::linearProgram(field, field.total(bound)));
    };
    return trip;
}

} // namespace caracole::capture
