#pragma once

#include "solver/puzzles/convention.h"
#include "solver/study/counting/count.h"

namespace caracole {

/// Whether a setter would call all the optimal solutions one. Unset if the count cannot tell.
std::optional<bool> isUnique(const Count& count, Likeness likeness);

/// How many different steps the solutions take between them, each told by its two ends.
int countDistinctSteps(const SolutionSet& solutions);

} // namespace caracole
