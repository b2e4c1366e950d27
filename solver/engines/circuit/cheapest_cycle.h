#pragma once

#include "solver/engines/circuit/cost_matrix.h"
#include "solver/engines/circuit/problem.h"
#include "solver/search/context.h"

#include <cstdint>
#include <limits>

namespace caracole::circuit {

constexpr std::int64_t noWorkLimit = std::numeric_limits<std::int64_t>::max() / 2;

/// Branch and cut. Gives the client cheaper cycles and higher bounds until the two meet, or until
/// it has done about `work`. Called again, it starts from the client's bound and tries other turns.
void findCheapestCycle(const Graph& graph, Client& client, SearchContext& context,
                       std::int64_t work = noWorkLimit);

/// The same on the complete graph of `costs`, with no optional node. `likely` holds the required
/// edges, some cycle, and the edges worth trying first.
void findCheapestCycle(const CostMatrix& costs, const Graph& likely, Client& client,
                       SearchContext& context, std::int64_t work = noWorkLimit);

} // namespace caracole::circuit
