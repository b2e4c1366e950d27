#pragma once

#include "solver/model/game.h"
#include "solver/model/option.h"
#include "solver/model/puzzle.h"

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace caracole::swapping {

constexpr char white = 'W';
constexpr char black = 'B';
constexpr std::string_view pieceLetters = "WBACDEFGHIJKLMNOPQRSTUVXYZ";
/// The letters that belong to neither colour.
constexpr std::string_view otherLetters = pieceLetters.substr(2);

constexpr char opposite(char colour) {
    return colour == white ? black : white;
}

/// What people call the pieces of a letter.
Message nameOf(char letter);

struct Rules {
    Piece piece;
    /// The colour that moves first, if the colours alternate.
    std::optional<char> firstTurn;
    /// After each move, no piece attacks one of the other colour.
    bool safe = false;
    /// Consecutive moves of one piece count once.
    bool countsPlays = false;

    static std::vector<Option> options();
    static Rules of(const Puzzle& puzzle);
};

/// The painted goal, or else the board with white and black exchanged.
Board goalOf(const Puzzle& puzzle);

std::unique_ptr<Game> newGame(const Puzzle& puzzle);

} // namespace caracole::swapping
