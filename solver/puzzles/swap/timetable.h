#pragma once

#include "solver/puzzles/swap/task.h"
#include "solver/search/random.h"

namespace caracole::swapping {

/// Takes moves that reach the goal if each needs only its own two squares, tries to fit them to the
/// remaining rules, and offers what comes of it.
void offerFittedToRules(const Task& task, const Steps& moves, Random& random);

} // namespace caracole::swapping
