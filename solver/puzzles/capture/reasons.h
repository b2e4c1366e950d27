#pragma once

#include "solver/puzzles/capture/field.h"

#include <vector>

/// What the searches say beside a verdict.
namespace caracole::capture::reason {

/// Names the first of these pawns, and marks them all.
Message outOfReach(const Field& field, std::vector<Square> pawns);

Message oneTargetAMove(int targets);
Message onePawnAMove(const Field& field);
Message wayHome();
/// `bound` is a whole solution's least length.
Message everyOrder(const Field& field, int bound);
Message linearProgram(const Field& field, int bound);

} // namespace caracole::capture::reason
