#pragma once

#include "solver/puzzles/puzzle_type.h"

#include <string_view>
#include <vector>

namespace caracole {

/// Every puzzle type, in the order that menus show them.
const std::vector<const PuzzleType*>& puzzleTypes();

/// Null if there is no such type.
const PuzzleType* findType(std::string_view id);

/// Throws `std::invalid_argument` if the puzzle names no known type.
const PuzzleType& typeOf(const Puzzle& puzzle);

} // namespace caracole
