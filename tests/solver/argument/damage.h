#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"
#include "solver/study/argument/claims.h"

namespace caracole::testing {

/// Changes one thing in one claim, or drops a claim. The argument must have one.
argument::Argument damaged(argument::Argument argument, Random& random);

/// The puzzle with one square, or one rule, changed. It may have problems.
Puzzle altered(Puzzle puzzle, Random& random);

} // namespace caracole::testing
