#pragma once

#include "solver/format/file/entries.h"
#include "solver/format/input_error.h"
#include "solver/model/board.h"
#include "solver/model/game.h"
#include "solver/model/solution.h"
#include "solver/puzzles/description.h"

#include <string>
#include <vector>

/// Solutions as text: "b1 c3 e2" for a route, "b1-c3 a4-b2" where several pieces move.
namespace caracole {

std::string moveText(const Board& board, Move move);

/// Lines of at most 80 characters, each with its line end.
std::string writeSolution(const Board& board, const Solution& solution, Notation notation);

/// The form of its first word.
Notation notationOf(const Entry& section);

/// Throws `InputError` on a word that is no square or move. It does not check the rules.
Solution readSolution(const Entry& section, const Board& board, Notation notation);

/// Places a foul at its word in the section.
InputError locateFoul(const Entry& section, const Solution& solution, const Foul& foul);

/// Consecutive moves of one piece, joined: "c5-b3-d4-c2".
std::vector<std::string> movesByPiece(const Board& board, const Solution& solution);

} // namespace caracole
