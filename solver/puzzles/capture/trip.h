#pragma once

#include "solver/engines/circuit/round_trip.h"
#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/walker.h"

namespace caracole::capture {

/// The edge that closes a route into a cycle through the stops, unless it is one already.
std::optional<circuit::Edge> tieOf(const Field& field);

/// The pawns of such a cycle in order, from the start and away from the finish.
std::vector<int> pawnsAlong(std::span<const int> cycle, const Field& field);

/// The puzzle as a travelling salesman's problem. Each cycle is walked and offered, and each bound
/// is proved. The arguments must outlive the result.
circuit::RoundTrip asRoundTrip(const Field& field, const Legs& legs, Walker& walker,
                               SearchContext& context);

} // namespace caracole::capture
