#pragma once

#include "solver/search/context.h"
#include "solver/search/position.h"

namespace caracole::tour {

void search(const Position& position, SearchContext& context);

} // namespace caracole::tour
