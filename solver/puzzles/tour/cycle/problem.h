#pragma once

#include "solver/puzzles/tour/cycle/graph.h"

#include <algorithm>
#include <cassert>
#include <functional>

namespace caracole::tour {

/// The longest cycle of a graph, which is what every kind of tour comes down to.
struct CycleProblem {
    Graph graph;
    /// A node that the cycle must pass, or `none`.
    int anchor = none;
    /// Edges that it must use. They form one path, on which the anchor lies.
    std::vector<int> fixedEdges{};

    /// Every cycle's length is a multiple of this.
    int stride() const { return graph.hasSides() ? 2 : 1; }
    int roundDown(int length) const { return length - length % stride(); }
};

/// What is known about a `CycleProblem`. The engines raise `best` and lower `bound`.
struct CycleRecord {
    /// Only longer cycles are wanted. At least 2.
    int best = 2;
    /// No wanted cycle is longer.
    int bound = 0;
    std::function<void(std::span<const int> cycle)> onBetter;
    std::function<void()> onLowerBound = [] {};

    bool isSettled() const { return best >= bound; }

    void offer(std::span<const int> cycle) {
        if (std::ssize(cycle) > best) {
            assert(std::ssize(cycle) <= bound);
            best = static_cast<int>(cycle.size());
            onBetter(cycle);
        }
    }

    void limitTo(int length) {
        if (std::max(best, length) < bound) {
            bound = std::max(best, length);
            onLowerBound();
        }
    }
};

} // namespace caracole::tour
