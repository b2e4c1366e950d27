#pragma once

#include "solver/puzzles/puzzle_type.h"

namespace caracole::tour {

const PuzzleType& type();

} // namespace caracole::tour
