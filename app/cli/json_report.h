#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/outcome.h"

#include <string>

namespace caracole::cli {

/// One object on one line. It is in English whatever the locale.
std::string jsonReport(const Puzzle& puzzle, const Outcome& outcome);

} // namespace caracole::cli
