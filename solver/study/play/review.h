#pragma once

#include "solver/driver/solve.h"
#include "solver/study/play/coach.h"

namespace caracole {

/// Runs, on this thread, every search that the coach wants about the attempt's position. The time
/// limit is for all of them together. The standing may point to the attempt's own moves.
Standing review(const Puzzle& puzzle, const Attempt& attempt, const Limits& limits = {},
                const Observer& observer = {});

} // namespace caracole
