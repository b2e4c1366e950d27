#pragma once

#include "solver/engines/circuit/cost_matrix.h"
#include "solver/puzzles/capture/field.h"

#include <limits>

namespace caracole::capture {

using Legs = circuit::CostMatrix;

/// The fewest moves between every two stops, which must all be within reach. A slider passes
/// through pawns here, so its true legs may be longer. The finish is 0 from the start, and on an
/// open route from every stop.
///
/// For a leaper or king, `nearest` may limit the legs that are measured from each pawn. The others
/// get a lower bound, which for a piece that changes colour is even or odd like the true leg.
Legs measureLegs(const Field& field, SearchContext& context,
                 int nearest = std::numeric_limits<int>::max());

/// Makes a slider's legs from the start true ones: every pawn still stands then.
void blockFirstLegs(const Field& field, Legs& legs, SearchContext& context);

} // namespace caracole::capture
