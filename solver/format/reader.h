#pragma once

#include "solver/format/reading.h"

#include <cstddef>
#include <string_view>
#include <vector>

namespace caracole {

constexpr std::size_t largestFileBytes = std::size_t{32} << 20;

/// Reads UTF-8 text of any kind that Caracole knows: a puzzle file, or judge input with any number
/// of cases. Throws `InputError` if it is malformed.
std::vector<Reading> readPuzzles(std::string_view text);

/// Gives the puzzle with a list of moves as its solution. Throws `InputError` if the text is not
/// such a list.
Reading readMoves(std::string_view text, Puzzle puzzle);

} // namespace caracole
