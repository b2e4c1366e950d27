#pragma once

#include "solver/puzzles/tour/cycle/engines.h"
#include "solver/search/context.h"
#include "solver/search/position.h"

namespace caracole::tour {

void search(const Position& position, SearchContext& context, Engines engines = {});

} // namespace caracole::tour
