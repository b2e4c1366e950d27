#pragma once

#include "solver/model/route_rules.h"
#include "solver/search/context.h"
#include "solver/search/state_space.h"

#include <memory>

namespace caracole {

/// The routes that visit no square twice, from the first square or from anywhere. A closed one
/// has one path, whatever its first square and direction.
std::unique_ptr<StateSpace> visitingSpace(const SearchStart& start, const RouteRules& rules,
                                          SearchContext& context);

} // namespace caracole
