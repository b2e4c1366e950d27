#pragma once

#include "solver/puzzles/loop/patch.h"

namespace caracole::loop {

/// Draws some loop in the patch of a region, in linear time. It visits the required squares.
void drawFirstLoop(Patch& patch, SearchContext& context);

/// Goes once round the patch's loop, in linear time, and replaces stretches of it by longer ways
/// through free squares. Unlike a window, a detour may be of any size.
void takeDetours(Patch& patch, SearchContext& context);

} // namespace caracole::loop
