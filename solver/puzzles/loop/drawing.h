#pragma once

#include "solver/puzzles/loop/patch.h"
#include "solver/search/random.h"

#include <functional>

namespace caracole::loop {

/// Replaces the patch's loop by a comb, in linear time. It may miss required squares, and where
/// there is no room for a tooth the patch is left with no loop.
void drawComb(Patch& patch, SearchContext& context);

/// Lengthens the patch's loop by growing teeth into empty space, in linear time.
void growTeeth(Patch& patch, SearchContext& context);

/// Draws some loop in the patch of a region, in linear time. It visits the required squares.
void drawFirstLoop(Patch& patch, SearchContext& context);

/// Goes once round the patch's loop, in linear time, and replaces stretches of it by longer ways
/// through free squares. Unlike a window, a detour may be of any size.
void takeDetours(Patch& patch, SearchContext& context);

constexpr int widestWindow = 20;

/// Goes over a patch once, and makes its loop as long as it can be in one window of this width
/// after another. `afterTile` is called now and then, when the patch holds a whole loop.
void improveInWindows(Patch& patch, int width, Random& random, SearchContext& context,
                      const std::function<void()>& afterTile);

/// Leads the patch's loop through the required squares that it misses, by redrawing a window round
/// them. If they are too far apart, or no way is found, it erases the loop.
void rerouteThroughRequired(Patch& patch, SearchContext& context);

} // namespace caracole::loop
