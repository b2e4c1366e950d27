#pragma once

#include "solver/driver/solve.h"

#include <string>
#include <vector>

namespace caracole::bench {

struct Case {
    /// Such as "32x32, 100 pawns".
    std::string name;
    Puzzle puzzle;
    /// The time limit.
    double seconds = 5;
    /// Whether to run the textbook algorithm too. Leave it off well past the size where it fails.
    bool withBaseline = false;
};

struct Suite {
    std::string baselineName;
    /// The textbook algorithm. It runs under the same context and limits as any search.
    Search baseline;
    std::vector<Case> cases;
};

Suite captureSuite();
Suite tourSuite();
Suite swapSuite();
Suite loopSuite();
/// Captures, swaps and solitaires under the rules of format 2.
Suite menSuite();
/// Last squares, clues, uncrossed tours and the rook's path.
Suite routeSuite();

/// A quick board's answer and work count on one line, with a digest of its moves and reason.
/// Nothing for a board that is slow for its size alone.
std::optional<std::string> signatureOf(const Case& item);

} // namespace caracole::bench
