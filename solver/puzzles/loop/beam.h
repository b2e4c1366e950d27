#pragma once

#include "solver/puzzles/loop/outlook.h"
#include "solver/puzzles/loop/patch.h"
#include "solver/puzzles/loop/strips.h"
#include "solver/search/context.h"

#include <cstdint>

namespace caracole::loop {

struct BeamPlan {
    /// Shorter loops are not wanted.
    int shortest = 0;
    /// How many partial loops may pass a seam.
    int width = 0;
    /// How many more may pass, at all seams together, for as long as none has had to be dropped.
    std::int64_t reserve = 0;
};

struct BeamResult {
    bool hasDrawn = false;
    /// No loop that was dropped for lack of room is longer than this, in squares. It is 0 if none
    /// was.
    double droppedPromise = 0;
};

/// Sweeps the strips' patch, which must suit `canSweep`, with only the partial loops of the best
/// outlook. If it finds a wanted loop of the strips' colour, it draws the longest there.
BeamResult sweepWithBeam(Patch& patch, const Strips& strips, Outlook& outlook, BeamPlan plan,
                         SearchContext& context);

} // namespace caracole::loop
