#pragma once

#include "solver/model/puzzle.h"
#include "solver/puzzles/puzzle_type.h"
#include "solver/search/context.h"
#include "solver/search/outcome.h"
#include "solver/search/solution_set.h"

#include <atomic>

namespace caracole {

struct CountOptions {
    Limits limits{};
    /// It may stop once it has found this many.
    std::optional<std::int64_t> enough{};
    const std::atomic<bool>* stop = nullptr;
    /// The solutions must be `isStepByStep`, though that may mean fewer of them. Otherwise routes
    /// are also counted up to symmetry, and other solutions by their kinds.
    bool isStepByStep = false;
};

/// One solution of each kind that a setter would tell apart.
struct Kinds {
    /// Up to so many are sorted out exactly.
    static constexpr std::size_t most = 1000;

    std::vector<Solution> solutions;
    /// Otherwise there are at least that many.
    bool areAll = false;
};

/// A puzzle's optimal solutions, told apart as its type's `Convention` says.
struct Count {
    /// Those that can be shown. Never empty: it holds the solver's own solution if the count found
    /// no other.
    SolutionSet solutions;
    /// It is more than those where the memory has not held them all.
    BigCount total = 1;
    /// Otherwise there are at least that many.
    bool isExact = false;
    /// Why it is not exact.
    Message whyEnded{};
    Ending ending = Ending::None;
    std::int64_t work = 0;
    /// For routes that are few enough to list: how many differ up to the board's symmetries and
    /// reversal.
    std::optional<int> shapes{};
    /// Where the type takes the same moves in any order for one solution.
    std::optional<Kinds> kinds{};
};

/// Counts on this thread. Throws `std::invalid_argument` unless `solved` is the puzzle's outcome
/// with a proved optimum.
Count countSolutions(const Puzzle& puzzle, const Outcome& solved, const CountOptions& options = {});

/// How many of some routes of one length are left when those that the board's symmetries or
/// reversal make alike count once. Unset if they are too many to list.
std::optional<int> countShapes(const Board& board, const SolutionSet& routes, int length,
                               SearchContext& context);

/// "Different solutions: 2". The caller spells their `number`.
Message kindsText(const Kinds& kinds, const std::string& number);
/// How the count of all solutions goes beyond that of their kinds.
Message reorderingsText(const std::string& total, bool isExact, Likeness likeness);

/// How many differ in shape, and how few can be shown, where there is news in that.
std::vector<Message> remarksOn(const Count& count);

/// For a likeness that ignores the order of moves. Where they are too many to sort within about
/// that memory, it gives those that a sample has.
Kinds kindsAmong(const SolutionSet& solutions, Likeness likeness, std::int64_t bytes,
                 const std::atomic<bool>* stop);

/// Whether a setter would call all the optimal solutions one. Unset if the count cannot tell.
std::optional<bool> isUnique(const Count& count, Likeness likeness);

/// The steps that the solutions take between them, each once, from its lower end to its higher.
std::vector<Move> distinctSteps(const SolutionSet& solutions);

} // namespace caracole
