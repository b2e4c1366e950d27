#pragma once

#include "solver/search/context.h"
#include "solver/search/state_space.h"

#include <memory>

namespace caracole::solitaire {

void search(const SearchStart& position, SearchContext& context);

/// A state is the kind of man on each square, and under the solo rules how often it has moved.
std::unique_ptr<StateSpace> stateSpace(const SearchStart& start, SearchContext& context);

} // namespace caracole::solitaire
