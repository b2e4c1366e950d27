#pragma once

#include "solver/engines/circuit/support.h"
#include "solver/search/context.h"
#include "solver/search/random.h"

#include <vector>

namespace caracole::circuit {

/// A cut that is violated by less is not worth a row.
constexpr double leastViolation = 0.02;

/// Sets of nodes that are joined to the rest too thinly for a cycle to enter and leave them. A
/// whole solution with several cycles always has one.
std::vector<std::vector<int>> findThinlyJoinedSets(const Support& support, Random& random,
                                                   SearchContext& context);

/// A set of nodes, and an odd number of the edges that leave it. A cycle leaves any set an even
/// number of times, so it cannot use just those.
struct Blossom {
    std::vector<int> handle;
    std::vector<int> teeth;
};

/// Some violated blossoms: those whose handles are held together by fractional edges.
std::vector<Blossom> findBlossoms(const Support& support);

} // namespace caracole::circuit
