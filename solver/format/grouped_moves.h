#pragma once

#include "solver/model/board.h"
#include "solver/model/solution.h"

#include <string>
#include <vector>

namespace caracole {

/// Consecutive moves of one piece, joined: "c5-b3-d4-c2".
std::vector<std::string> movesByPiece(const Board& board, const Solution& solution);

} // namespace caracole
