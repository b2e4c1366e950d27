#pragma once

#include "solver/puzzles/puzzle_type.h"

namespace caracole::loop {

const PuzzleType& type();

} // namespace caracole::loop
