#pragma once

#include "solver/driver/solve.h"
#include "solver/study/play/coach.h"

namespace caracole {

/// Runs, on this thread, every search that the coach wants about the position after
/// `options.played`. The time limit is for all of them together.
Standing review(const Puzzle& puzzle, const SolveOptions& options);

} // namespace caracole
