#pragma once

#include "solver/puzzles/puzzle_type.h"
#include "solver/study/counting/count.h"

namespace caracole {

/// Whether a setter would call all the optimal solutions one. Unset if the count cannot tell.
std::optional<bool> isUnique(const Count& count, Likeness likeness);

/// The steps that the solutions take between them, each once, from its lower end to its higher.
std::vector<Move> distinctSteps(const SolutionSet& solutions);

} // namespace caracole
