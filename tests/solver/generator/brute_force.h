#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace caracole::generator {

struct Census {
    /// Unset if there is no solution.
    std::optional<int> optimum;
    std::int64_t count = 0;
};

/// Plays every move through the `Game`, and shares nothing else with the counter or the solvers.
Census countByBruteForce(const Puzzle& puzzle);

/// What tells one counted solution from another: its steps, or a closed visiting route's edges.
std::vector<Move> identityOf(const Puzzle& puzzle, const Solution& solution);

/// Of this type and with any of its options, and small enough for brute force.
Puzzle randomPuzzle(Random& random, const std::string& type);

} // namespace caracole::generator
