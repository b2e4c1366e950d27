#pragma once

#include "solver/model/board.h"

#include <cstdint>
#include <vector>

namespace caracole {

/// For each square of a board, by `Board::index`, the index of the one that it is taken to.
using OutlineTurn = std::vector<std::uint16_t>;

/// The turns and mirrorings that leave the board's squares as they are, wherever those lie on it.
/// The first changes nothing. The board must have a square, and an area of at most 65,536.
std::vector<OutlineTurn> turnsOfOutline(const Board& board);

} // namespace caracole
