#pragma once

#include "solver/puzzles/tour/layout.h"

namespace caracole::tour {

/// Finds and proves the longest open route.
void searchOpen(const Layout& layout, SearchContext& context);

} // namespace caracole::tour
