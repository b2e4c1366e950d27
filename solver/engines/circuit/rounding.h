#pragma once

#include "solver/engines/circuit/cost_matrix.h"
#include "solver/engines/circuit/problem.h"
#include "solver/search/context.h"
#include "solver/search/random.h"

#include <span>
#include <vector>

namespace caracole::circuit {

struct RoundedCycle {
    std::vector<int> nodes;
    /// The ends of the paths that had to be joined by other edges than those given.
    std::vector<int> seams;
};

/// A cycle through every node that takes the required edges, and then greedily those with the
/// highest values.
RoundedCycle roundToCycle(const CostMatrix& costs, std::span<const Edge> edges,
                          std::span<const double> values, Random& random, SearchContext& context);

} // namespace caracole::circuit
