#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"

#include <optional>
#include <string>

namespace caracole::testing {

/// A small, finished puzzle of this type, with any piece and rules that the type allows.
Puzzle smallPuzzle(Random& random, const std::string& type);

Puzzle withHole(Puzzle puzzle, Square hole);

/// By trying every way to play. It shares no code with the searches. Unset if there is no solution.
std::optional<int> optimumByPlaying(const Puzzle& puzzle);

} // namespace caracole::testing
