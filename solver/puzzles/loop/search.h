#pragma once

#include "solver/search/context.h"
#include "solver/search/position.h"

namespace caracole::loop {

void search(const Position& position, SearchContext& context);

} // namespace caracole::loop
