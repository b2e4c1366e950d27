#pragma once

#include "solver/model/men.h"
#include "solver/model/solution.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace caracole {

/// What is written on squares, by the symbols of the type's `Mark`s. Men come and go over a mark.
/// No hole has one.
using Marks = std::map<Square, char>;
/// For some squares, their number on the route, from 1. No hole has one.
using Clues = std::map<Square, int>;
constexpr int largestClue = Board::largestSide * Board::largestSide;

/// Everything that a puzzle file holds. It may be unfinished: see `PuzzleType::problems`.
struct Puzzle {
    /// The `id` of a puzzle type.
    std::string type{};
    std::string title{};
    /// One line for the player. Unlike the notes, it shows while the answer is hidden.
    std::string task{};
    std::vector<std::string> notes{};
    /// The file's comment lines, each with its ";" and line end, kept so that saving loses none.
    std::string comments{};
    Board board{};
    /// A painted goal, of the board's size and with its holes.
    std::optional<Board> goal{};
    /// The options that differ from their defaults, spelt as in a file. See `Option`.
    std::map<std::string, std::string, std::less<>> options{};
    /// How its men differ from its type's usual ones. `menOf` gives the whole table.
    Roster men{};
    Marks marks{};
    Clues clues{};
    /// Moves stored with the puzzle. They may be unfinished or illegal.
    Solution solution{};

    /// Whether the letter stands on the board or in the painted goal.
    bool uses(char symbol) const {
        return board.findFirst(symbol) || (goal && goal->findFirst(symbol));
    }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Without its words and its stored moves.
inline Puzzle questionOf(const Puzzle& puzzle) {
    return {.type = puzzle.type,
            .board = puzzle.board,
            .goal = puzzle.goal,
            .options = puzzle.options,
            .men = puzzle.men,
            .marks = puzzle.marks,
            .clues = puzzle.clues};
}

/// Whether the two have the same solutions, whatever their words and stored moves.
inline bool asksTheSame(const Puzzle& one, const Puzzle& other) {
    return one.type == other.type && one.options == other.options && one.board == other.board &&
           one.goal == other.goal && one.men == other.men && one.marks == other.marks &&
           one.clues == other.clues;
}

} // namespace caracole
