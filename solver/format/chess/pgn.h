#pragma once

#include "solver/format/conversion.h"
#include "solver/format/reading.h"

#include <string_view>
#include <vector>

/// Games of PGN, whose FEN tags are puzzles and whose moves are solutions.
namespace caracole {

/// Tags of Caracole's own, for what FEN cannot say. Other programs pass over them.
constexpr std::string_view pgnTypeTag = "CaracoleType";
constexpr std::string_view pgnMenTag = "CaracoleMen";

bool looksLikePgn(std::string_view text);

/// A reading for each game that has a FEN tag. Throws `InputError` if there is none, or if the text
/// is malformed.
std::vector<Reading> readPgn(std::string_view text, const Hints& hints);

/// The puzzle as one game. It loses what FEN does, but for the type, title and solution.
Conversion writePgn(const Puzzle& puzzle, std::string_view bookTitle);

} // namespace caracole
