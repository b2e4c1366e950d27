#pragma once

#include "solver/search/context.h"
#include "solver/search/state_space.h"

#include <memory>

namespace caracole::loop {

void search(const SearchStart& position, SearchContext& context);

/// Follows each loop in one direction only.
std::unique_ptr<StateSpace> stateSpace(const SearchStart& start, SearchContext& context);

} // namespace caracole::loop
