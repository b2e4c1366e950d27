#pragma once

#include "solver/model/puzzle.h"

namespace caracole::swapping {

/// The moves of a legal solution, with those of one piece together where their order is free. The
/// first `fixedMoves` keep their places. It takes time in proportion to the board and the moves.
Solution groupedByPiece(const Puzzle& puzzle, const Solution& solution, std::size_t fixedMoves);

} // namespace caracole::swapping
