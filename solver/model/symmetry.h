#pragma once

#include "solver/model/men.h"

#include <vector>

namespace caracole {

/// About the board's centre.
enum class Symmetry { None, LeftRight, TopBottom, HalfTurn, QuarterTurn };

Message nameOf(Symmetry symmetry);

/// The square itself and then each next image in turn, without repeats or squares off the board. A
/// quarter turn goes clockwise. Where one side is odd and the other even, it takes no square to a
/// square, and only the half turn is left.
std::vector<Square> imagesOf(Square square, const Board& board, Symmetry symmetry);

/// The man on the board that has the same piece and the other colour, or else the cell itself.
char twinOf(char cell, const Men& men, const Board& board);

} // namespace caracole
