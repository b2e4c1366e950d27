#pragma once

#include "solver/model/square.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace caracole {

/// The two cells that hold no man. Any other is the symbol of one of the puzzle's `Men`.
namespace letter {
constexpr char empty = '.';
constexpr char hole = '#';
} // namespace letter

/// A rectangle of cells, each of them one letter.
class Board {
public:
    static constexpr int largestSide = 1000;

    Board() = default;
    Board(int rows, int columns, char fill = letter::empty);

    /// Takes rows of equal length, the top one first.
    static Board fromRows(const std::vector<std::string>& rows);

    int rows() const { return rows_; }
    int columns() const { return columns_; }
    int area() const { return rows_ * columns_; }
    /// The area without the holes.
    int squareCount() const;

    bool contains(Square square) const {
        return square.row >= 0 && square.row < rows_ && square.column >= 0 &&
               square.column < columns_;
    }
    /// On the board, and not a hole.
    bool exists(Square square) const { return contains(square) && at(square) != letter::hole; }
    bool isDark(Square square) const { return (rows_ - square.row + square.column) % 2 != 0; }

    int index(Square square) const { return square.row * columns_ + square.column; }
    Square square(int index) const { return {index / columns_, index % columns_}; }
    std::string name(Square square) const { return squareName(square, rows_); }

    char at(Square square) const { return letters_[index(square)]; }
    void set(Square square, char content) { letters_[index(square)] = content; }
    /// Moves a man, and returns what stood where it lands. `moveBack` takes that to undo the move.
    char move(Square from, Square to) {
        const char taken = at(to);
        set(to, at(from));
        set(from, letter::empty);
        return taken;
    }
    void moveBack(Square from, Square to, char taken) {
        set(from, at(to));
        set(to, taken);
    }

    /// Every square's letter, in the order of `index`.
    std::string_view letters() const { return letters_; }
    std::string_view row(int row) const;

    int count(std::string_view anyOf) const;
    std::vector<Square> find(std::string_view anyOf) const;
    std::vector<Square> find(char content) const { return find({&content, 1}); }
    std::optional<Square> findFirst(char content) const;

    Board rotatedClockwise() const;
    Board mirroredLeftToRight() const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    int rows_ = 1;
    int columns_ = 1;
    std::string letters_ = std::string(1, letter::empty);
};

} // namespace caracole
