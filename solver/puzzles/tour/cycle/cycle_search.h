#pragma once

#include "solver/puzzles/tour/cycle/alternator.h"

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

} // namespace caracole::tour
