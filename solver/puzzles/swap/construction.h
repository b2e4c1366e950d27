#pragma once

#include "solver/puzzles/swap/distances.h"

namespace caracole::swapping {

/// Builds a solution without search and offers it. It is quick on huge and on crowded boards, but
/// may be long. Nothing is offered under `turns` or `safe`, or if the board proves too narrow.
void construct(const Task& task);

/// The same, after each piece has gone as far as it can along a shortest way to the goal square
/// that the cheapest assignment gives it. On a roomy board that comes close to the optimum.
void constructAlongAssignment(const Task& task, Distances& distances);

} // namespace caracole::swapping
