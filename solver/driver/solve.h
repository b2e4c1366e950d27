#pragma once

#include "solver/driver/latest_task.h"
#include "solver/model/puzzle.h"
#include "solver/search/context.h"

#include <functional>

namespace caracole {

struct SolveOptions {
    Limits limits{};
    /// Legal moves that the solution must begin with, as for a hint.
    Solution played{};
    Observer observer{};
    /// A whole, legal solution to beat, which begins with the moves played.
    std::shared_ptr<const Solution> candidate{};
    /// The methods to switch off.
    std::vector<Method> without{};
};

/// Searches on this thread for the puzzle's best solution. A whole, legal solution stored in the
/// puzzle is the first candidate. Any that the search finds itself comes in the type's
/// `readableOrder`.
///
/// Throws `std::invalid_argument` if the puzzle has problems or the moves played are illegal.
Outcome solve(const Puzzle& puzzle, const SolveOptions& options = {});

/// The same as work for a task, whose stop flag takes the place of the observer. `follow` gets the
/// latest outcome, and last of all one with an `ending`. A puzzle with problems ends in a fault.
LatestTask::Work solving(Puzzle puzzle, SolveOptions options,
                         std::function<void(const Outcome&)> follow);

using Search = std::function<void(const SearchStart&, SearchContext&)>;

/// The same with one engine in place of the puzzle type's whole search, to test or time it alone.
/// Its moves stay in the engine's order.
Outcome solveWith(const Search& search, const Puzzle& puzzle, const SolveOptions& options = {});

} // namespace caracole
