#pragma once

#include "solver/puzzles/loop/patch.h"

namespace caracole::loop {

/// Draws some loop in the patch of a region, in linear time. It visits the required squares.
void drawFirstLoop(Patch& patch, SearchContext& context);

} // namespace caracole::loop
