#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"

#include <optional>
#include <string_view>

namespace caracole::testing {

/// The best length of a solution that begins with these moves, by the brute force for its type.
std::optional<int> optimumByBruteForce(const Puzzle& puzzle, const Solution& played = {});

/// A puzzle of this type, under random rules, that the brute force answers at once.
Puzzle tinyPuzzle(Random& random, std::string_view type);

} // namespace caracole::testing
