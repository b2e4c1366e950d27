#pragma once

#include "app/cli/json.h"
#include "solver/model/puzzle.h"
#include "solver/search/outcome.h"

#include <memory>
#include <string>

namespace caracole::cli {

/// The rules and the verdict, without its reason.
std::string headingReport(const Puzzle& puzzle, const Outcome& outcome);
/// That, the reason and the moves.
std::string textReport(const Puzzle& puzzle, const Outcome& outcome);

/// As in a puzzle file, or one move a line with its men where the squares tell too little.
std::string solutionText(const Puzzle& puzzle, const Solution& solution);

/// Prints the board at the start and after each move, until Ctrl-C.
void printSteps(const Puzzle& puzzle, const std::shared_ptr<const Solution>& solution);

/// It is in English whatever the locale.
JsonLine jsonReport(const Puzzle& puzzle, const Origin& origin, const Outcome& outcome);

} // namespace caracole::cli
