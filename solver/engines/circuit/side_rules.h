#pragma once

#include "solver/engines/circuit/problem.h"
#include "solver/engines/lp/linear_program.h"

#include <span>
#include <vector>

namespace caracole::circuit {

/// Rules by which an edge of a cost matrix is dearer in some cycles than in others. The trees get a
/// copy of it for each cost that it may have, and cuts keep a cycle from using too cheap a copy.
class SideRules {
public:
    virtual ~SideRules() = default;

    /// The most that this edge costs in any cycle.
    virtual int highestCost(const Edge& edge) = 0;
    /// Rows that `values` violate, and that every cycle obeys at its true costs. They have whole
    /// coefficients and an upper side only. A cycle with too cheap a copy must get one.
    virtual std::vector<lp::Row> findCuts(const Graph& graph, std::span<const double> values) = 0;
};

} // namespace caracole::circuit
