#pragma once

#include "solver/puzzles/loop/patch.h"
#include "solver/search/random.h"

#include <functional>

namespace caracole::loop {

constexpr int widestWindow = 20;

/// Goes over a patch once, and makes its loop as long as it can be in one window of this width
/// after another. `afterTile` is called now and then, when the patch holds a whole loop.
void improveInWindows(Patch& patch, int width, Random& random, SearchContext& context,
                      const std::function<void()>& afterTile);

/// Leads the patch's loop through the required squares that it misses, by redrawing a window round
/// them. If they are too far apart, or no way is found, it erases the loop.
void rerouteThroughRequired(Patch& patch, SearchContext& context);

} // namespace caracole::loop
