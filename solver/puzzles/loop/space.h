#pragma once

#include "solver/search/context.h"
#include "solver/search/position.h"
#include "solver/search/state_space.h"

#include <memory>

namespace caracole::loop {

/// Follows each loop in one direction only.
std::unique_ptr<StateSpace> stateSpace(const Position& start, SearchContext& context);

} // namespace caracole::loop
