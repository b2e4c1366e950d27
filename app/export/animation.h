#pragma once

#include "app/export/exhibit.h"
#include "app/export/options.h"

#include <QByteArray>

#include <vector>

namespace caracole::exporting {

/// More moves than this cannot be followed at any speed.
constexpr int mostAnimatedMoves = 5000;

struct Frame {
    /// In moves, as for `Stage::at`.
    double position = 0;
    /// How long it is shown.
    int hundredths = 0;
};

double usualMovesPerSecond(int moves);

/// Each move glides and rests, or flows into the next if it is `isContinuous`. Faster moves jump,
/// and then several may share a frame. The first frame waits, and the last is held.
std::vector<Frame> framesOf(StepRange range, double movesPerSecond, bool isContinuous);

/// With no moves to show, it is a still picture of the verdict.
QByteArray gifOf(const Exhibit& exhibit, StepRange range, const Options& options,
                 const Progress& progress);

} // namespace caracole::exporting
