#pragma once

#include "solver/model/board.h"

#include <vector>

/// The squares that each painting tool covers. Only squares on the board are returned.
namespace caracole {

/// In order and without gaps: each square touches the next, at least at a corner.
std::vector<Square> lineOfSquares(const Board& board, Square from, Square to);

std::vector<Square> rectangleOfSquares(const Board& board, Square corner, Square opposite);

/// The squares that hold the same letter as `seed` and are joined to it by their sides.
std::vector<Square> regionOfSquares(const Board& board, Square seed);

} // namespace caracole
