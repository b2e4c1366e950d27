#pragma once

#include "solver/puzzles/puzzle_type.h"

namespace caracole::capture {

const PuzzleType& type();

} // namespace caracole::capture
