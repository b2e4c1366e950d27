#pragma once

#include "solver/format/reading.h"

#include <cstddef>
#include <string_view>
#include <vector>

namespace caracole {

constexpr std::size_t largestFileBytes = std::size_t{32} << 20;

/// Reads UTF-8 text of any kind that Caracole knows; see docs/developers/readers.md. Throws
/// `InputError` if it is malformed, and `Doubt` if it has two plausible readings. A book may have
/// some malformed puzzles.
std::vector<Reading> readPuzzles(std::string_view text, const Hints& hints = {});

/// Gives the puzzle with each solution in a text: a list of moves, a grid of step numbers, or the
/// one in a puzzle file. Throws `InputError` if the text holds none for a board of this size.
std::vector<Reading> readMoves(std::string_view text, const Puzzle& puzzle);

} // namespace caracole
