#pragma once

#include "solver/engines/key_table.h"
#include "solver/search/state_space.h"
#include "solver/study/counting/solution_set.h"

#include <deque>

namespace caracole {

/// Collects a space's paths of the optimal length, depth first, and solves no state twice.
///
/// No solution beats the optimum, so a state lies on best solutions at one depth only. If it has no
/// finish in some number of steps, it has none in fewer, and a path that comes round to a state
/// again is dropped for the same reason.
class PathCounter {
public:
    PathCounter(SolutionSet& found, SearchContext& context);

    /// Returns whether it has found them all. It gives up once it has `enough`, which may be at
    /// most half of the largest number, so that no sum overflows.
    bool run(StateSpace& space, int length, std::int64_t enough);
    /// Makes the paths found so far the set's, however `run` has ended. Call it once.
    void conclude();

private:
    static constexpr int deadEnd = -1;

    struct Memo {
        int left = 0;
        int node = deadEnd;
    };
    /// A state on the current path. Its steps and edges reach to the next one's, or to the top.
    struct Frame {
        int id = 0;
        int left = 0;
        std::size_t firstStep = 0;
        std::size_t nextStep = 0;
        std::size_t firstEdge = 0;
    };

    void enter(StateSpace& space, StateKey key, int left);
    void leave();
    void link(int node);

    SolutionSet& found_;
    SearchContext& context_;
    MemoryLease lease_;
    std::optional<KeyTable> states_;
    std::optional<std::pmr::deque<Memo>> memos_;
    StepStack steps_{0};
    std::vector<Frame> path_;
    std::vector<SolutionSet::Edge> edges_;
    std::vector<std::uint64_t> key_;
    std::int64_t total_ = 0;
};

} // namespace caracole
