#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/outcome.h"
#include "solver/search/random.h"

#include <optional>

namespace caracole::loop {

/// The longest loop with this beginning, by trying every route. It shares nothing with the search.
std::optional<int> bruteForce(const Board& board, const Solution& played = {});

struct Sample {
    Puzzle puzzle;
    Solution played;

    /// Whether the search ended without a fault, and any loop of its begins with the moves played.
    bool isKeptBy(const Outcome& outcome) const;
};

/// A holed board with sides up to `largestSide`. Some have a first square, some moves played.
Sample randomSample(Random& random, int largestSide);

} // namespace caracole::loop
