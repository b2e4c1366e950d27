#pragma once

#include "solver/format/file/entries.h"
#include "solver/model/puzzle.h"
#include "solver/puzzles/description.h"

#include <map>
#include <string>

/// What a puzzle file writes on squares: marks, and clues such as "a7=1 a1=13". The readers throw
/// `InputError`.
namespace caracole {

/// Gives the marks of one kind to a puzzle that has its board.
void readMarks(const Entry& entry, const Mark& mark, Puzzle& puzzle);

/// Gives the clues to a puzzle that has its board, and returns where each is written.
std::map<Square, Place> readClues(const Entry& section, Puzzle& puzzle);

/// In the order of their numbers. Empty if there are none.
std::string writeClues(const Puzzle& puzzle);

} // namespace caracole
