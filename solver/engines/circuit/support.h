#pragma once

#include "solver/engines/circuit/problem.h"

#include <span>
#include <vector>

namespace caracole::circuit {

/// A value this near to a whole number counts as whole.
constexpr double tolerance = 1e-6;

/// The edges that a solution of the linear program uses, by node.
class Support {
public:
    struct Arc {
        int to;
        int edge;
        double value;
    };

    Support(const Graph& graph, std::span<const double> values);

    int nodeCount() const { return static_cast<int>(visits_.size()); }
    /// Loops are left out.
    std::span<const Arc> arcs(int node) const {
        return {arcs_.data() + firstArc_[node], arcs_.data() + firstArc_[node + 1]};
    }
    /// How far the node is on the cycle, from 0 to 1.
    double visits(int node) const { return visits_[node]; }
    bool isWhole() const { return isWhole_; }

    /// For a whole solution: its nodes in order if they form one cycle, and otherwise nothing.
    std::vector<int> cycle() const;

private:
    std::vector<int> firstArc_;
    std::vector<Arc> arcs_;
    std::vector<double> visits_;
    bool isWhole_ = true;
};

/// A flow along a support's edges, each of which carries at most its value in either direction.
class EdgeFlows {
public:
    explicit EdgeFlows(int edgeCount) : upward_(edgeCount) {}

    double room(int from, const Support::Arc& arc) const {
        return arc.value - (from < arc.to ? upward_[arc.edge] : -upward_[arc.edge]);
    }
    void send(int from, const Support::Arc& arc, double amount) {
        upward_[arc.edge] += from < arc.to ? amount : -amount;
        usedEdges_.push_back(arc.edge);
    }
    void clear() {
        for (const int edge : usedEdges_) {
            upward_[edge] = 0;
        }
        usedEdges_.clear();
    }

private:
    /// Each edge's flow from its lower node to its higher one.
    std::vector<double> upward_;
    std::vector<int> usedEdges_;
};

} // namespace caracole::circuit
