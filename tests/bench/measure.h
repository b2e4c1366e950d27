#pragma once

#include "tests/bench/bench.h"

#include <QStringList>

#include <optional>

namespace caracole::bench {

/// One row of a Markdown table.
void printRow(const QStringList& cells);
void printHeadingRows(const QStringList& cells);

/// The proved optimum, or the best length and the bound.
QString resultOf(const Outcome& outcome);
/// Throws if the search ended in a fault.
void requireSound(const Outcome& outcome);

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
std::optional<PeerAnswer> askPeer(const QString& python, const Puzzle& puzzle, double seconds);

} // namespace caracole::bench
