#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"

#include <optional>
#include <set>
#include <vector>

namespace caracole::routes {

struct Listing {
    /// Unset if there is no solution.
    std::optional<int> optimum;
    /// Every longest route, from each first square and in each direction that the rules allow. A
    /// closed one does not repeat its first square.
    std::set<std::vector<Square>> routes;
};

/// Tries every route that begins with `played`. It reads the rules from the puzzle's own fields,
/// and shares no code with the game or the searches.
Listing listByBruteForce(const Puzzle& puzzle, const Solution& played = {});

/// A tour or a rook's route under any combination of the rules, small enough for brute force.
Puzzle randomRoutePuzzle(Random& random);

} // namespace caracole::routes
