#pragma once

#include "solver/model/solution.h"

#include <cstdint>
#include <span>
#include <vector>

namespace caracole {

/// Many solutions in little room: the paths through a graph without cycles, from its last node to
/// node 0. An edge is one step of a `StateSpace`.
class SolutionSet {
public:
    static constexpr int finish = 0;

    struct Edge {
        int target = finish;
        int firstMove = 0;
        int moveCount = 0;
    };

    /// `first` is the square of the puzzle's walker, if it has one.
    explicit SolutionSet(std::optional<Square> first = {}) : first_(first) {}

    /// Makes an edge for a later `addNode`.
    Edge edgeTo(int target, std::span<const Move> moves);
    /// The new node is the root until another is added. With no edge, the set is empty.
    int addNode(std::span<const Edge> edges);

    std::optional<Square> first() const { return first_; }
    int root() const { return static_cast<int>(counts_.size()) - 1; }
    std::span<const Edge> edges(int node) const;
    std::span<const Move> moves(const Edge& edge) const {
        return std::span(moves_).subspan(edge.firstMove, edge.moveCount);
    }
    std::int64_t pathsFrom(int node) const { return counts_[node]; }

    std::int64_t size() const { return counts_.back(); }
    /// From 0. The order is the same on every run. Throws `std::out_of_range`.
    Solution at(std::int64_t index) const;

    std::size_t bytes() const;

private:
    std::optional<Square> first_;
    std::vector<std::int64_t> counts_{1};
    std::vector<std::size_t> firstEdge_{0, 0};
    std::vector<Edge> edges_;
    std::vector<Move> moves_;
};

} // namespace caracole
