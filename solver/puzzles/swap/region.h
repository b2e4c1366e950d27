#pragma once

#include "solver/puzzles/swap/task.h"

#include <algorithm>

namespace caracole::swapping {

/// A connected part of the graph: no piece can enter or leave it.
struct Region {
    const Task& task;
    std::span<const int> nodes;
    /// The kind on each node of the whole graph.
    std::span<const int> start;
    std::span<const int> goal;

    int size() const { return static_cast<int>(nodes.size()); }
    int degree(int node) const { return static_cast<int>(task.graph().neighbours(node).size()); }

    template <typename Predicate> int count(Predicate predicate) const {
        task.context().poll(1 + size() / 8);
        return static_cast<int>(std::ranges::count_if(nodes, predicate));
    }
    int emptyCount() const {
        return count([&](int node) { return start[node] == noKind; });
    }
};

/// The kinds of the pieces on some nodes, in the same order.
inline std::vector<int> kindsAlong(std::span<const int> nodes, std::span<const int> contents) {
    std::vector<int> kinds;
    for (const int node : nodes) {
        if (contents[node] != noKind) {
            kinds.push_back(contents[node]);
        }
    }
    return kinds;
}

} // namespace caracole::swapping
