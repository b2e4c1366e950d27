#pragma once

#include "solver/model/game.h"

#include <memory>

namespace caracole::loop {

std::unique_ptr<Game> newGame(const Board& board);

} // namespace caracole::loop
