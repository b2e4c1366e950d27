#pragma once

#include "solver/puzzles/loop/patch.h"

namespace caracole::loop {

/// Replaces the patch's loop by a comb, in linear time. It may miss required squares, and where
/// there is no room for a tooth the patch is left with no loop.
void drawComb(Patch& patch, SearchContext& context);

/// Lengthens the patch's loop by growing teeth into empty space, in linear time.
void growTeeth(Patch& patch, SearchContext& context);

} // namespace caracole::loop
