#pragma once

#include "tests/bench/bench.h"

#include <QString>

#include <optional>

namespace caracole::bench {

struct Run {
    Outcome outcome;
    std::optional<double> firstSolutionSeconds;
};

Run measure(const Case& item);

/// Stops the search at several points of a run that took `seconds`, and returns the longest wait
/// for its ending.
double slowestStop(const Case& item, double seconds);

struct PeerAnswer {
    bool isProved = false;
    std::optional<int> length;
    double seconds = 0;
};

/// Runs OR-Tools CP-SAT. Returns nothing where it has no model or the model would be too large.
std::optional<PeerAnswer> askPeer(const QString& python, const Puzzle& puzzle);

} // namespace caracole::bench
