#pragma once

#include "solver/puzzles/loop/strips.h"

namespace caracole::loop {

/// Moves the seams' prices so that neighbouring strips come to agree, which lowers their bound.
/// More rounds give a lower bound, and cost in proportion.
void balancePrices(Strips& strips, int rounds, SearchContext& context);

} // namespace caracole::loop
