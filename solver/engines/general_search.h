#pragma once

#include "solver/search/context.h"
#include "solver/search/state_space.h"

/// What serves any rules, since it knows them only through `Game`. It has no bound to prune by, so
/// it proves only puzzles whose positions fit in memory.
namespace caracole {

/// Tries every position that follows `played`, none twice. `start` is the puzzle before any move.
/// With `choosesStart`, a solution begins with the choice of its first square.
void searchGenerally(const Game& start, const Solution& played, bool choosesStart,
                     Objective objective, SearchContext& context);

/// For counting, under rules by which each move adds 1 to the length.
std::unique_ptr<StateSpace> generalSpace(const Game& start, Objective objective,
                                         SearchContext& context);

} // namespace caracole
