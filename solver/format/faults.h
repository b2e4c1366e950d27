#pragma once

#include "solver/format/reading.h"

#include <functional>

/// Fills in the faults that do not keep a puzzle from loading.
namespace caracole {

void findProblem(Reading& reading, const std::function<Place(Square)>& placeOfSquare);

/// Call it after `findProblem`. Step 0 is a route's first square.
void findIllegalMove(Reading& reading, const std::function<Place(int)>& placeOfStep);

} // namespace caracole
