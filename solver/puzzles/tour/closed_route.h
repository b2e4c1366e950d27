#pragma once

#include "solver/puzzles/tour/layout.h"

namespace caracole::tour {

/// Finds and proves the longest closed route.
void searchClosed(const Layout& layout, SearchContext& context);

} // namespace caracole::tour
