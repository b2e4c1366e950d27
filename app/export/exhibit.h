#pragma once

#include "app/export/progress.h"
#include "solver/model/puzzle.h"
#include "solver/search/outcome.h"

#include <vector>

namespace caracole::exporting {

/// A puzzle to export, and what is known about it.
struct Exhibit {
    Puzzle puzzle;
    Outcome outcome{};
    /// False until a search has given the outcome.
    bool wasSearched = false;
    /// Its place in its book, if that is not its place among the exhibits.
    std::optional<int> number{};

    int moveCount() const {
        return outcome.solution ? static_cast<int>(outcome.solution->moves.size()) : 0;
    }
};

/// Searches for the answers that are missing. An unfinished puzzle is left without one.
void findAnswers(std::vector<Exhibit>& exhibits, const Limits& limits, const Progress& progress);

} // namespace caracole::exporting
