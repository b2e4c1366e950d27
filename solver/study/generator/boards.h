#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"
#include "solver/study/generator/request.h"

/// The boards that a valid request allows.
namespace caracole::generator {

Board randomBoard(const Request& request, Random& random);

void exchangeCells(Board& board, Square one, Square other);

/// Exchanges two squares that differ, or makes or fills a hole if their number is free.
void mutate(Board& board, const Request& request, Random& random);

/// Makes a hole of an empty square, and fills another if their number is fixed. Returns false, and
/// changes nothing, if that number is 0 or the board must keep a symmetry.
bool dig(Board& board, Square square, const Request& request, Random& random);

/// In how many orders the letters can stand, roughly where that is very many.
double countOrders(std::string_view letters);
/// How many boards there are, roughly where that is very many.
double countBoards(const Request& request);

/// Visits every one, until `visit` returns false. Returns whether it got to the end.
bool forEachBoard(const Request& request, const std::function<bool(const Board&)>& visit);

/// To be shuffled and compared, a puzzle's marks stand on its board as if they were men. So do its
/// clues, as letters that no man has.
Board boardWithMarks(const Puzzle& puzzle);
/// Takes the marks off the board again.
void liftMarks(Puzzle& puzzle);

/// Whether a pawn's direction matters, so that a turned board is another puzzle.
bool hasForward(const Puzzle& sample);

/// The same text for a board however it is turned or mirrored, and for no other of its size. One
/// that has a forward is only mirrored from left to right.
std::string shapeOf(const Board& board, bool hasForward = false);

/// The same men and holes, rearranged by taking back captures at random. Where every move must
/// take, such a board is likely to have a solution. Only the solver can tell.
Board playedBackwards(const Puzzle& puzzle, Random& random);

} // namespace caracole::generator
