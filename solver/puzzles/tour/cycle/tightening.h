#pragma once

#include "solver/puzzles/tour/cycle/alternator.h"

namespace caracole::tour {

/// Makes the deductions that need the whole graph, for a cycle of at least `target` nodes, until
/// no more follow. Returns false if there is no such cycle. Otherwise the alternator's cover then
/// obeys the choices, and is as large as `maximise` makes it.
bool tighten(Alternator& alternator, Choices& choices, int target, SearchContext& context);

} // namespace caracole::tour
