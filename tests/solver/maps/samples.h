#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"

#include <string>

namespace caracole::testing {

/// A small, finished puzzle of this type, with any piece and rules that the type allows.
Puzzle smallPuzzle(Random& random, const std::string& type);

Puzzle withHole(Puzzle puzzle, Square hole);

} // namespace caracole::testing
