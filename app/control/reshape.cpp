#include "app/control/reshape.h"

#include <algorithm>

namespace caracole {
namespace {

Board rotatedAnticlockwise(const Board& board) {
    return board.mirroredLeftToRight().rotatedClockwise().mirroredLeftToRight();
}

Board mirroredTopToBottom(const Board& board) {
    return rotatedAnticlockwise(board.rotatedClockwise().mirroredLeftToRight());
}

/// The window of this size whose top left corner is `corner`, with `fill` where it is off the
/// board.
Board windowOn(const Board& board, Square corner, int rows, int columns, char fill) {
    Board window(rows, columns, fill);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (const Square source = corner + Offset{row, column}; board.contains(source)) {
                window.set({row, column}, board.at(source));
            }
        }
    }
    return window;
}

Reshape reframe(const Board& board, Square corner, int rows, int columns, char fill) {
    return {[=](const Board& from) { return windowOn(from, corner, rows, columns, fill); },
            [=, oldRows = board.rows(), oldColumns = board.columns()](const Board& from) {
                return windowOn(from, {-corner.row, -corner.column}, oldRows, oldColumns, fill);
            }};
}

} // namespace

// The bottom left corner stays, and with it every square's name and colour.
Reshape Reshape::resize(const Board& board, int rows, int columns) {
    return reframe(board, {board.rows() - rows, 0}, rows, columns, letter::empty);
}

Reshape Reshape::rotate(bool clockwise) {
    return clockwise ? Reshape{&Board::rotatedClockwise, rotatedAnticlockwise}
                     : Reshape{rotatedAnticlockwise, &Board::rotatedClockwise};
}

Reshape Reshape::mirror(bool leftToRight) {
    return leftToRight ? Reshape{&Board::mirroredLeftToRight, &Board::mirroredLeftToRight}
                       : Reshape{mirroredTopToBottom, mirroredTopToBottom};
}

Reshape Reshape::crop(const Board& board) {
    Square least{board.rows(), board.columns()};
    Square most{-1, -1};
    for (int row = 0; row < board.rows(); ++row) {
        const std::string_view letters = board.row(row);
        if (const auto first = letters.find_first_not_of(letter::hole);
            first != std::string::npos) {
            least = {std::min(least.row, row), std::min(least.column, static_cast<int>(first))};
            most = {row, std::max(most.column,
                                  static_cast<int>(letters.find_last_not_of(letter::hole)))};
        }
    }
    if (most.row < 0) {
        return {};
    }
    return reframe(board, least, most.row - least.row + 1, most.column - least.column + 1,
                   letter::hole);
}

} // namespace caracole
