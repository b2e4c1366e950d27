#pragma once

#include "solver/puzzles/tour/cycle/problem.h"
#include "solver/search/random.h"

namespace caracole::tour {

/// Exhaustive search for a cycle as long as the bound, which falls each time there is none. It
/// returns once the record is settled, or after about `effort` work.
void branchAndBound(const CycleProblem& problem, Random& random, std::int64_t effort,
                    CycleRecord& record, SearchContext& context);

} // namespace caracole::tour
