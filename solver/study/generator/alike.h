#pragma once

#include "solver/study/generator/generator.h"

namespace caracole::generator {

/// One search for all the puzzles of a valid request that has no ranges.
Result generateAlike(const Request& request, const Options& options);

} // namespace caracole::generator
