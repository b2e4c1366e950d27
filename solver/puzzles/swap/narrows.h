#pragma once

#include "solver/puzzles/swap/flood.h"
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

/// Finds places so narrow that pieces keep their order there, when the goal needs another order.
class Narrows {
public:
    explicit Narrows(const Task& task);

    /// The region must hold the same pieces at the start and in the goal.
    std::optional<Message> findObstacle(const Region& region);

private:
    using Line = std::pmr::vector<int>;

    Line lineFrom(const Region& region, int first, int second) const;
    std::optional<Message> checkRing(const Region& region) const;
    std::optional<Message> checkCorridor(const Region& region, const Line& line, int emptyCount);
    std::optional<Message> checkDoorway(const Region& region, int doorway);

    const Task& task_;
    /// The squares on one side of a line.
    Flood side_;
};

} // namespace caracole::swapping
