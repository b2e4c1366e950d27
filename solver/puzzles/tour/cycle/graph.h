#pragma once

#include "solver/search/context.h"

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

namespace caracole::tour {

/// A vector on the search's memory budget.
template <typename Item> using Vector = std::pmr::vector<Item>;

/// In place of a node, an edge or any other index.
constexpr int none = -1;

struct Edge {
    int one;
    int other;

    int opposite(int node) const { return one + other - node; }
};

/// An edge, seen from one of its nodes.
struct Arc {
    int to;
    int edge;
};

/// An undirected graph with numbered edges, no two of which join the same nodes.
class Graph {
public:
    /// `sides` is empty, or gives each node a 0 or a 1 such that every edge joins a 0 to a 1.
    Graph(int size, Vector<Edge> edges, Vector<std::uint8_t> sides, SearchContext& context);

    int size() const { return static_cast<int>(firstArc_.size()) - 1; }
    int edgeCount() const { return static_cast<int>(edges_.size()); }
    Edge ends(int edge) const { return edges_[edge]; }

    /// In the order of their edges.
    std::span<const Arc> arcs(int node) const {
        return {arcs_.data() + firstArc_[node], arcs_.data() + firstArc_[node + 1]};
    }
    int degree(int node) const { return firstArc_[node + 1] - firstArc_[node]; }
    /// The edge between two nodes, or `none`.
    int edgeBetween(int one, int other) const;

    bool hasSides() const { return !sides_.empty(); }
    /// Without sides, every node is on side 0.
    int side(int node) const { return hasSides() ? sides_[node] : 0; }

private:
    Vector<Edge> edges_;
    Vector<std::uint8_t> sides_;
    Vector<int> firstArc_;
    Vector<Arc> arcs_;
};

} // namespace caracole::tour
