#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace caracole {

/// A step across the board.
struct Offset {
    int rows = 0;
    int columns = 0;

    friend auto operator<=>(const Offset&, const Offset&) = default;
};

/// Row 0 is the top row and column 0 the left one, as in a puzzle file.
struct Square {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Square&, const Square&) = default;
};

inline Square operator+(Square square, Offset step) {
    return {square.row + step.rows, square.column + step.columns};
}

inline Offset operator-(Square to, Square from) {
    return {to.row - from.row, to.column - from.column};
}

/// "a" to "z", then "aa", "ab" and so on.
std::string columnName(int column);

/// The chess name. Ranks count from the bottom, so it depends on the board's height.
std::string squareName(Square square, int boardRows);

/// Reads a chess name in any case. The square may lie off the board.
std::optional<Square> parseSquare(std::string_view name, int boardRows);

} // namespace caracole
