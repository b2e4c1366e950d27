#pragma once

#include "solver/engines/circuit/relaxation.h"

#include <cstdint>

namespace caracole::circuit {

/// Hands the client a solution of the program: as a cycle if it is a better one, and as a hint if
/// it is no cycle.
void showSolution(const Graph& graph, std::span<const double> values, const Support& support,
                  Client& client);

/// Looks for the cheapest cycle that costs at most `target`, and uses up the relaxation.
/// Returns true if it has proved that every cycle costs more, or at least the client's best. It
/// gives up once the context's work reaches `lastWork`.
bool searchTree(Relaxation& relaxation, int target, Client& client, std::int64_t lastWork,
                SearchContext& context);

} // namespace caracole::circuit
