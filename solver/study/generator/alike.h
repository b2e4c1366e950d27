#pragma once

#include "solver/study/generator/generator.h"

namespace caracole::generator {

/// One search for all the puzzles of a valid request that has no ranges.
Result generateAlike(const Request& request, const Options& options);

/// These give a result that has too few puzzles its kind and its first sentence.
void endAsStopped(Result& result);
void endAsNotFound(Result& result, std::int64_t boardsTried);

} // namespace caracole::generator
