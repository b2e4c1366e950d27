#pragma once

#include "solver/driver/solve.h"
#include "solver/puzzles/tour/methods.h"
#include "tests/support/boards.h"

namespace caracole::tour {

Puzzle tourOf(Board board, bool isClosed, const std::string& piece = "knight");

/// Any piece, open or closed, with or without a first square. It has few enough routes for brute
/// force; at a `scale` of 2 its sides are twice as long.
Puzzle randomTour(Random& random, int scale = 1);

/// The search with every other method switched off, but for those that fill each engine's cover.
Search searchBy(std::vector<Method> methods);

} // namespace caracole::tour
