#pragma once

#include "solver/search/context.h"
#include "solver/search/state_space.h"

#include <memory>

namespace caracole::swapping {

void search(const SearchStart& position, SearchContext& context);

/// A state is where each kind stands, and whose turn it is. A step is a move, or a whole play.
std::unique_ptr<StateSpace> stateSpace(const SearchStart& start, SearchContext& context);

} // namespace caracole::swapping
