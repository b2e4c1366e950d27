#pragma once

#include "solver/model/puzzle.h"

#include <vector>

namespace caracole {

/// The built-in puzzles of resources/examples, in the order of their file names.
std::vector<Puzzle> loadExamples();

/// The one that a new window shows.
Puzzle firstExample();

} // namespace caracole
