#pragma once

#include "solver/model/puzzle.h"
#include "solver/puzzles/puzzle_type.h"
#include "solver/search/outcome.h"
#include "solver/study/counting/solution_set.h"

#include <atomic>

namespace caracole {

constexpr int mostSquaresToCount = 10'000;
/// Counting stops once it has found this many.
constexpr std::int64_t largestCount = 1'000'000'000'000'000'000;

struct CountOptions {
    Limits limits{};
    /// It may stop once it has found this many.
    std::int64_t enough = largestCount;
    const std::atomic<bool>* stop = nullptr;
};

/// A puzzle's optimal solutions, told apart as its type's `Convention` says.
struct Count {
    /// Never empty: it holds the solver's own solution if the count found no other.
    SolutionSet solutions;
    /// Otherwise there are at least that many.
    bool isExact = false;
    /// Why it is not exact.
    Message whyEnded;
    Ending ending = Ending::None;
    std::int64_t work = 0;
};

/// Counts on this thread. Throws `std::invalid_argument` unless `solved` is the puzzle's outcome
/// with a proved optimum.
Count countSolutions(const Puzzle& puzzle, const Outcome& solved, const CountOptions& options = {});

/// Whether a setter would call all the optimal solutions one. Unset if the count cannot tell.
std::optional<bool> isUnique(const Count& count, Likeness likeness);

/// The steps that the solutions take between them, each once, from its lower end to its higher.
std::vector<Move> distinctSteps(const SolutionSet& solutions);

} // namespace caracole
