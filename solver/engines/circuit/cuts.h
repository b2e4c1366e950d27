#pragma once

#include "solver/engines/circuit/support.h"
#include "solver/engines/lp/linear_program.h"
#include "solver/search/random.h"

#include <span>
#include <vector>

namespace caracole::circuit {

/// A row that every cycle obeys. It has an upper side only.
struct Cut {
    lp::Row row;
    /// The row counts every edge between these nodes, and no other edge that joins the graph later.
    std::vector<int> set{};
};

/// Subtour cuts, blossoms and cuts about optional nodes that `values` violate. They hold for every
/// cycle that costs at most `ceiling`. A whole solution that is not one cycle always violates one.
std::vector<Cut> findCuts(const Graph& graph, std::span<const double> values,
                          const Support& support, int ceiling, Random& random,
                          SearchContext& context);

} // namespace caracole::circuit
