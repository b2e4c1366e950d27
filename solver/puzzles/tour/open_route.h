#pragma once

#include "solver/puzzles/tour/partition.h"

namespace caracole::tour {

/// Finds and proves the longest open route.
void searchOpen(const Partition& partition, SearchContext& context);

} // namespace caracole::tour
