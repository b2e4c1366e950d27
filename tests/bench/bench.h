#pragma once

#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"

#include <optional>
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

/// "8x12".
inline std::string sizeText(int rows, int columns) {
    return std::to_string(rows) + "x" + std::to_string(columns);
}

/// The baseline for rules that have no textbook algorithm of their own.
inline void byTheRules(const SearchStart& position, SearchContext& context) {
    typeOf(position.puzzle).searchByTheRules(position, context);
}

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

/// Throws if there is no such method, with a list of the names.
Method methodNamed(const std::string& name);

/// Solves the boards with every method, and then without each of these in turn. Prints a table for
/// each, of the boards on which it makes a difference.
void compareWithout(const std::vector<Method>& methods, const std::vector<Case>& cases);

} // namespace caracole::bench
