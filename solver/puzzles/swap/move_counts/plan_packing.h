#pragma once

#include "solver/puzzles/swap/move_counts/projection.h"

namespace caracole::swapping {

/// Weights for the projection's used moves under which their usage weighs clearly less than any
/// plan, if there are such.
std::optional<std::vector<int>> findViolatedWeights(Projection& projection, SearchContext& context);

} // namespace caracole::swapping
