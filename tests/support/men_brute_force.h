#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace caracole::testing {

struct MenAnswer {
    std::optional<int> optimum;
    /// The sequences of moves of that length. It has no meaning where plays are counted.
    std::int64_t count = 0;
};

/// Any capture, swap or solitaire, by breadth-first search over whole boards. Of the product it
/// takes only each letter's side and piece, and a painted goal.
MenAnswer menByBruteForce(const Puzzle& puzzle, const Solution& played = {});

/// A small capture, swap or solitaire with no problems, under any mixture of rules and men.
Puzzle randomMenPuzzle(Random& random, std::string_view type);

} // namespace caracole::testing
