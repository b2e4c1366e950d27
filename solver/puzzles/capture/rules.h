#pragma once

#include "solver/model/game.h"
#include "solver/model/option.h"
#include "solver/model/puzzle.h"

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace caracole::capture {

constexpr char pawn = 'P';
constexpr char enemyBlocker = 'p';
constexpr char ownKing = 'K';
/// The letters of the squares on which the piece never lands.
constexpr std::string_view closedLetters = "#pK";

struct Rules {
    Piece piece;
    /// The route ends on its first square.
    bool closed = false;
    /// The moves allowed. It changes what is said about the optimum, not the search.
    std::optional<int> limit;

    static std::vector<Option> options();
    static Rules of(const Puzzle& puzzle);
};

std::unique_ptr<Game> newGame(const Puzzle& puzzle);

} // namespace caracole::capture
