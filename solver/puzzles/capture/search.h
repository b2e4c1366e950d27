#pragma once

#include "solver/search/context.h"
#include "solver/search/state_space.h"

#include <memory>

namespace caracole::capture {

void search(const SearchStart& position, SearchContext& context);

/// A state is the piece's cell and the pawns that are left. Null if there are too many pawns.
std::unique_ptr<StateSpace> stateSpace(const SearchStart& start, SearchContext& context);

} // namespace caracole::capture
