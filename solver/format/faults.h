#pragma once

#include "solver/format/reading.h"

#include <functional>

/// Fills in the faults that do not keep a puzzle from loading.
namespace caracole {

void findProblem(Reading& reading, const std::function<Place(Square)>& placeOfSquare);

/// Call it after `findProblem`. Step 0 is a route's first square.
void findIllegalMove(Reading& reading, const std::function<Place(int)>& placeOfStep);

/// With both kinds of fault, for a puzzle that has no text to point into.
Reading judged(Puzzle puzzle);

/// Gives a reading the same puzzle under other rules, and judges it and its moves anew. Only a
/// fault that it had before keeps its place.
void changeRules(Reading& reading, Puzzle changed);

} // namespace caracole
