#pragma once

#include "solver/engines/circuit/cost_matrix.h"
#include "solver/engines/circuit/relaxation.h"

#include <span>
#include <vector>

namespace caracole::circuit {

/// About the edges of a complete graph that are not in a relaxation.
struct Prices {
    /// Of all negative reduced costs: what these edges take off a certificate's bound.
    double negativeSum = 0;
    std::vector<Edge> edges;
    /// By edge: no more than its reduced cost.
    std::vector<double> reducedCosts;
    /// Whether no edge within the limit was left out.
    bool isComplete = true;
};

/// Lists the absent edges whose reduced cost under the certificate is at most `limit`, or
/// from each node to higher ones only the `mostPerNode` cheapest.
Prices priceEdges(const CostMatrix& costs, const Relaxation& relaxation,
                  const lp::Certificate& certificate, double limit, int mostPerNode,
                  SearchContext& context);

} // namespace caracole::circuit
