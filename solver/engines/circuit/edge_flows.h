#pragma once

#include "solver/engines/circuit/support.h"

#include <vector>

namespace caracole::circuit {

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
