#pragma once

#include "solver/model/game.h"
#include "solver/model/option.h"
#include "solver/model/puzzle.h"

#include <memory>
#include <optional>
#include <vector>

namespace caracole::swapping {

struct Rules {
    Men men;
    /// The colour that moves first, if the colours alternate.
    std::optional<Side> firstTurn;
    /// After each move, no piece attacks one of the other colour.
    bool safe = false;
    /// Consecutive moves of one piece count once.
    bool countsPlays = false;
    /// The goal shows only some of the men, and the others may end anywhere.
    bool partial = false;

    static std::vector<Option> options();
    static Rules of(const Puzzle& puzzle);
};

/// A white and a black kind of the same piece, which change places unless a goal is painted.
using Twins = std::pair<const Man*, const Man*>;
/// A kind may come in several pairs, which is a problem of the puzzle.
std::vector<Twins> twinsOf(const Puzzle& puzzle, const Men& men);

/// The painted goal, or else the board with white and black men of the same piece exchanged.
Board goalOf(const Puzzle& puzzle);

std::unique_ptr<Game> newGame(const Puzzle& puzzle);

} // namespace caracole::swapping
