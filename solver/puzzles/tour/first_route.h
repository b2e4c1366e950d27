#pragma once

#include "solver/puzzles/tour/terrain.h"

namespace caracole::tour {

/// Offers a route in linear time, whenever there is one at all.
void offerFirstRoute(const Terrain& terrain, SearchContext& context);

} // namespace caracole::tour
