#pragma once

#include "solver/puzzles/swap/mixed/crowd.h"

#include <memory>

namespace caracole::swapping {

/// Solves a swap under any rules, with any men and any goal.
void searchMixed(const SearchStart& position, SearchContext& context);

/// A state is where each kind stands, and whose turn it is. A step is a move, or a whole play.
std::unique_ptr<StateSpace> mixedSpace(const SearchStart& start, SearchContext& context);

/// Fills one goal after another, pushing aside the men in the way, and offers those moves. It takes
/// a crowd at its start, and leaves it anywhere. It can fail on a crowded board, and does not try
/// with `turns` or `safe`.
void escortToGoals(Crowd& crowd);

} // namespace caracole::swapping
