#pragma once

#include "solver/puzzles/puzzle_type.h"

// Not "swap": a namespace of that name would hide the function.
namespace caracole::swapping {

const PuzzleType& type();

} // namespace caracole::swapping
