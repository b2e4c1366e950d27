#pragma once

#include "solver/engines/circuit/round_trip.h"
#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/walker.h"

namespace caracole::capture {

/// The puzzle as a travelling salesman's cycle through the stops, in which the finish is tied to
/// the start. Each cycle is walked and offered, and each bound is proved. The arguments must
/// outlive the result.
circuit::RoundTrip asRoundTrip(const Field& field, const Legs& legs, Walker& walker,
                               SearchContext& context);

} // namespace caracole::capture
