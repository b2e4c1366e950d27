#pragma once

#include <span>
#include <vector>

namespace caracole::circuit {

/// An undirected edge. A loop, from a node to itself, makes that node optional: its cost is the
/// price of leaving the node out.
struct Edge {
    int from = 0;
    int to = 0;
    /// Never negative.
    int cost = 0;
    bool isRequired = false;

    bool isLoop() const { return from == to; }
};

/// Edges that join the same nodes differ in cost. A cycle has at least three nodes, among them all
/// that have no loop, and uses every required edge.
struct Graph {
    int nodeCount = 0;
    std::vector<Edge> edges{};
};

class SideRules;
struct Shortlist;

/// The other side of a search for the cheapest cycle: it keeps the best cycle and the best bound.
class Client {
public:
    virtual ~Client() = default;

    /// Only cheaper cycles are sought. It may fall during any call to the client.
    virtual int best() const = 0;
    /// No cycle costs less. The search ends when this reaches `best`.
    virtual int bound() const = 0;
    /// A cheaper cycle, as its nodes in order. `best` must fall to its cost or below, unless
    /// side rules make it dearer.
    virtual void takeCycle(std::span<const int> nodes) = 0;
    /// A higher bound, at most `best`. `bound` must rise to it.
    virtual void takeBound(int bound) = 0;

    /// Every cycle's cost differs from `best` by a multiple of this.
    virtual int step() const { return 1; }
    /// May answer false if no cycle of exactly this cost uses the edge.
    virtual bool mayUse(const Edge& /*edge*/, int /*cycleCost*/) const { return true; }
    /// Shows each solution of the linear program, for a heuristic to start from.
    virtual void takeHint(std::span<const Edge> /*edges*/, std::span<const double> /*values*/) {}

    /// Only a search on a cost matrix can have any.
    virtual SideRules* sideRules() { return nullptr; }
    /// With side rules, this comes before each tree, for a search of the client's own.
    virtual void takeShortlist(const Shortlist& /*shortlist*/) {}
    /// Then the tree may find that a cheaper cycle within the target has only these edges.
    virtual void takeEdgesLeft(std::span<const Edge> /*edges*/) {}
};

} // namespace caracole::circuit
