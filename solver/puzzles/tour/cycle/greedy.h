#pragma once

#include "solver/puzzles/tour/cycle/cover.h"

namespace caracole::tour {

/// Gives a new cover nearly all the edges that it can hold, in linear time.
void fillGreedily(Cover& cover, SearchContext& context);

} // namespace caracole::tour
