#pragma once

#include "app/graph/square_graph.h"

#include <atomic>
#include <vector>

namespace caracole::untangling {

/// A connected graph that is being drawn.
class Network {
public:
    Network(int size, std::vector<GraphEdge> edges, const std::atomic<bool>* stop = nullptr);

    int size() const { return static_cast<int>(neighbours_.size()); }
    const std::vector<GraphEdge>& edges() const { return edges_; }
    const std::vector<int>& neighbours(int node) const { return neighbours_[node]; }
    /// The fewest edges from this node to each other.
    const std::vector<int>& distances(int node) const { return distances_[node]; }

    /// Once it is, every method may return an unfinished drawing.
    bool isStopped() const { return stop_ != nullptr && *stop_; }

private:
    std::vector<int> measureFrom(int origin) const;

    std::vector<GraphEdge> edges_;
    std::vector<std::vector<int>> neighbours_;
    std::vector<std::vector<int>> distances_;
    const std::atomic<bool>* stop_;
};

} // namespace caracole::untangling
