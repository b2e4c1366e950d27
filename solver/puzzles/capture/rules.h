#pragma once

#include "solver/model/game.h"
#include "solver/model/option.h"
#include "solver/model/puzzle.h"

#include <memory>
#include <optional>
#include <vector>

namespace caracole::capture {

struct Rules {
    /// Their prey are called pawns.
    Men men;
    /// The route ends on its first square.
    bool closed = false;
    /// The moves allowed. It changes what is said about the optimum, not the search.
    std::optional<int> limit;

    static std::vector<Option> options();
    static Rules of(const Puzzle& puzzle);

    Piece piece() const { return men.firstMover().piece(); }
    int pawnCount(const Board& board) const { return board.count(men.symbols(Role::Prey)); }
};

std::unique_ptr<Game> newGame(const Puzzle& puzzle);

} // namespace caracole::capture
