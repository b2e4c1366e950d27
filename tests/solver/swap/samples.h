#pragma once

#include "solver/driver/solve.h"
#include "solver/puzzles/swap/distances.h"
#include "solver/puzzles/swap/search.h"
#include "tests/support/boards.h"

namespace caracole::swapping {

/// An empty `goal` stands for the default one.
Puzzle swapPuzzle(std::string_view board, const testing::OptionValues& settings = {},
                  std::string_view goal = {});

/// Scatters the pieces, one letter each, once for the start and once for the goal.
Puzzle scatteredPuzzle(Random& random, const Board& bare, std::string_view pieces,
                       const testing::OptionValues& settings = {});

Board boardAfter(const Puzzle& puzzle, const Solution& moves);

/// A small puzzle with a beginning, and the brute force's answer.
struct Sample {
    Puzzle puzzle;
    Solution played;
    std::optional<int> optimum;

    Outcome solveWith(const Search& search, const Limits& limits = {}) const {
        return caracole::solveWith(search, puzzle, {.limits = limits, .played = played});
    }
};

/// Seeded puzzles for every sort of piece, under every combination of the rules.
const std::vector<Sample>& samples();

/// Runs one method, and nothing else, until it has finished.
Search alone(MakeEngine make);

} // namespace caracole::swapping
