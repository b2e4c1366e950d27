#pragma once

#include "solver/format/lines.h"
#include "solver/format/reading.h"

#include <vector>

/// Moves as people write them: "1. Nb1-c3", "b1c3", "a1 → b3 → c5".
namespace caracole {

class Movetext;

bool isLineOfMoves(const Line& line);

/// A reading of the puzzle that is ready for moves.
Reading unanswered(const Puzzle& puzzle);

/// Makes the remaining lines the solution of a reading whose problems are known, and replays it.
/// Throws `InputError` on a word that is no part of a move.
void readMoveList(const LineReader& lines, Reading& reading);
void readMoveList(const Movetext& game, Reading& reading);

/// For moves that come with no board: the smallest one that holds them, and their route over it.
std::pair<Board, std::vector<Square>> routeWithoutBoard(const LineReader& lines);
bool visitsEverySquare(const std::vector<Square>& route, const Board& board);

} // namespace caracole
