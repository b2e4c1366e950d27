#pragma once

#include "solver/puzzles/swap/method.h"

namespace caracole::swapping {

/// Whether moves are counted, and the linear program would be small enough.
bool suitsCounting(const Task& task);

/// Branch and cut on how often each move is made. It proves optima with dozens of pieces, but
/// never that a puzzle is impossible.
std::unique_ptr<Method> countingSearch(const Task& task, Distances& distances);

} // namespace caracole::swapping
