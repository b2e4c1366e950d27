#pragma once

#include "solver/puzzles/tour/cycle/problem.h"

namespace caracole::tour {

/// Hands the problem to the shared branch and cut, for about `effort` work.
void branchAndCut(const CycleProblem& problem, std::int64_t effort, CycleRecord& record,
                  SearchContext& context);

} // namespace caracole::tour
