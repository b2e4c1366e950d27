#pragma once

#include "solver/puzzles/swap/engine.h"

namespace caracole::swapping {

/// Branch and cut on how often each move is made, where moves are counted. It proves optima with
/// dozens of pieces, but never that a puzzle is impossible.
std::unique_ptr<Engine> countingSearch(const Task& task, Distances& distances);

} // namespace caracole::swapping
