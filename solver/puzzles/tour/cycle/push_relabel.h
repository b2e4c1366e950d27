#pragma once

#include "solver/puzzles/tour/cycle/cover.h"

namespace caracole::tour {

/// Makes a cover as large as it can be, in a graph with sides. Where many edges are lacking, this
/// is far faster than finding one alternating path after another.
void pushAndRelabel(Cover& cover, SearchContext& context);

} // namespace caracole::tour
