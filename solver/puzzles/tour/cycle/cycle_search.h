#pragma once

#include "solver/puzzles/tour/cycle/alternator.h"
#include "solver/puzzles/tour/cycle/problem.h"
#include "solver/search/random.h"

namespace caracole::tour {

/// One go at a `CycleProblem`, with each engine in turn and a limit on the work.
class CycleSearch {
public:
    /// Lowers the record's bound to the flow bound.
    CycleSearch(const CycleProblem& problem, CycleRecord& record, Random& random,
                SearchContext& context);

    /// The nodes that explain the flow bound, if any do. Ask before `search`.
    Vector<int> crowdedNodes();

    /// Each level, from 0 up, doubles the work.
    void search(int level);

private:
    const CycleProblem& problem_;
    CycleRecord& record_;
    Random& random_;
    SearchContext& context_;
    Choices choices_;
    Cover cover_;
    Alternator alternator_;
    bool isPossible_;
};

/// Works the alternator's cover into one long cycle by local search, and offers what it finds. It
/// proves nothing. Once it has a single cycle, it goes on improving for about `effort` work.
void weave(const CycleProblem& problem, Alternator& alternator, Random& random, std::int64_t effort,
           CycleRecord& record, SearchContext& context);

/// Makes the deductions that need the whole graph, for a cycle of at least `target` nodes, until
/// no more follow. Returns false if there is no such cycle. Otherwise the alternator's cover then
/// obeys the choices, and is as large as `maximise` makes it.
bool tighten(Alternator& alternator, Choices& choices, int target, SearchContext& context);

/// Exhaustive search for a cycle as long as the bound, which falls each time there is none. It
/// returns once the record is settled, or after about `effort` work.
void branchAndBound(const CycleProblem& problem, Random& random, std::int64_t effort,
                    CycleRecord& record, SearchContext& context);

} // namespace caracole::tour
