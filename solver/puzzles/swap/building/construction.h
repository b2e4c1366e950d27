#pragma once

#include "solver/puzzles/swap/distances.h"

namespace caracole::swapping {

/// Builds a solution without search and offers it. It is quick on huge and on crowded boards, but
/// may be long. It can fail on a very narrow board, or to fit `turns` and `safe`.
void construct(const Task& task);

/// The same after a `march`, which on a roomy board comes close to the optimum.
void constructAlongAssignment(const Task& task, Distances& distances);

} // namespace caracole::swapping
