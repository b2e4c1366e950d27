#pragma once

#include "solver/engines/circuit/cost_matrix.h"
#include "solver/puzzles/capture/field.h"

namespace caracole::capture {

using Legs = circuit::CostMatrix;

/// The fewest moves between every two stops, which must all be within reach. A slider passes
/// through pawns here, so its true legs may be longer. An open route's finish is 0 from every stop.
Legs measureLegs(const Field& field, SearchContext& context);

} // namespace caracole::capture
