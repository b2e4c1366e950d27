#pragma once

#include "solver/puzzles/tour/partition.h"

namespace caracole::tour {

/// Finds and proves the longest closed route.
void searchClosed(const Partition& partition, SearchContext& context);

} // namespace caracole::tour
