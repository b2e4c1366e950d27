#pragma once

#include "solver/format/lines.h"
#include "solver/model/board.h"

#include <optional>
#include <string_view>

namespace caracole {

/// A square that a list of moves names.
struct Stop {
    Square square;
    /// Whether a dash, an arrow or the like ties it to the square before.
    bool isJoined = false;
    std::string_view word;
    /// The letter of chess that stands before it, as itself or as a glyph, or 0.
    char pieceLetter = 0;
};

/// Finds the squares on a line, past move numbers, piece letters and punctuation.
class MoveScanner {
public:
    /// The board tells a column's name from a piece's letter.
    explicit MoveScanner(const Board& board) : rows_(board.rows()), columns_(board.columns()) {}

    void begin(const Line& line);
    /// Nothing at the end of the line, or at a word that is no part of a move.
    std::optional<Stop> next();
    /// That word, or empty.
    std::string_view strayWord() const { return stray_; }

private:
    std::optional<Square> takeSquare(std::string_view word);
    void notePiece(std::string_view sign);
    /// The "x5" of "5x5" is no square.
    void passRestOfSize();
    void passSign();

    int rows_;
    int columns_;
    std::string_view rest_;
    std::string_view stray_;
    bool isAfterSquare_ = false;
    bool isJoining_ = false;
    char pieceLetter_ = 0;
};

} // namespace caracole
