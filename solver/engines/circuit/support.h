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

} // namespace caracole::circuit
