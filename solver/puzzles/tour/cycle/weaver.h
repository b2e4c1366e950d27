#pragma once

#include "solver/puzzles/tour/cycle/alternator.h"

namespace caracole::tour {

/// Works the alternator's cover into one long cycle by local search, and offers what it finds. It
/// proves nothing. Once it has a single cycle, it goes on improving for about `effort` work.
void weave(const CycleProblem& problem, Alternator& alternator, Random& random, std::int64_t effort,
           CycleRecord& record, SearchContext& context);

} // namespace caracole::tour
