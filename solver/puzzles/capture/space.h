#pragma once

#include "solver/search/context.h"
#include "solver/search/position.h"
#include "solver/search/state_space.h"

#include <memory>

namespace caracole::capture {

/// A state is the piece's cell and the pawns that are left. Null if there are too many pawns.
std::unique_ptr<StateSpace> stateSpace(const Position& start, SearchContext& context);

} // namespace caracole::capture
