#include "app/control/editing/reshape.h"

#include "app/control/editing/area.h"

#include <utility>

namespace caracole {
namespace {

/// A frame whose top left corner is this square of the board.
Reshape windowOn(const Board& board, Square corner, int rows, int columns, char fill) {
    const Offset shift = corner - Square();
    return {{rows, columns, [=](Square from) { return Square() + (from - corner); }, fill},
            {board.rows(), board.columns(), [=](Square from) { return from + shift; }, fill}};
}

Reframe quarterTurn(int rows, int columns, bool clockwise) {
    return {.rows = columns, .columns = rows, .destination = [=](Square from) {
                return clockwise ? Square{from.column, rows - 1 - from.row}
                                 : Square{columns - 1 - from.column, from.row};
            }};
}

} // namespace

Board Reframe::operator()(const Board& board) const {
    if (!destination) {
        return board;
    }
    Board framed(rows, columns, fill);
    for (int row = 0; row < board.rows(); ++row) {
        for (Square from{row, 0}; from.column < board.columns(); ++from.column) {
            if (const Square to = destination(from); framed.contains(to)) {
                framed.set(to, board.at(from));
            }
        }
    }
    return framed;
}

void Reframe::applyTo(Puzzle& puzzle) const {
    puzzle.board = (*this)(puzzle.board);
    if (puzzle.goal) {
        puzzle.goal = (*this)(*puzzle.goal);
    }
    const auto carry = [&](auto& written) {
        for (const auto& [from, what] : std::exchange(written, {})) {
            if (const Square to = destination ? destination(from) : from;
                puzzle.board.contains(to)) {
                written[to] = what;
            }
        }
    };
    carry(puzzle.marks);
    carry(puzzle.clues);
}

// The bottom left corner stays, and with it every square's name and colour.
Reshape Reshape::resize(const Board& board, int rows, int columns) {
    return windowOn(board, {board.rows() - rows, 0}, rows, columns, letter::empty);
}

Reshape Reshape::toFrame(const Board& board, const QRect& frame, char fill) {
    if (frame == QRect(0, 0, board.columns(), board.rows())) {
        return {};
    }
    return windowOn(board, {frame.top(), frame.left()}, frame.height(), frame.width(), fill);
}

Reshape Reshape::rotate(const Board& board, bool clockwise) {
    const int height = board.rows();
    const int width = board.columns();
    return {quarterTurn(height, width, clockwise), quarterTurn(width, height, !clockwise)};
}

Reshape Reshape::mirror(const Board& board, bool leftToRight) {
    const Square last{board.rows() - 1, board.columns() - 1};
    const Reframe flip{board.rows(), board.columns(), [=](Square from) {
                           return leftToRight ? Square{from.row, last.column - from.column}
                                              : Square{last.row - from.row, from.column};
                       }};
    return {flip, flip};
}

Reshape Reshape::crop(const Board& board) {
    const QRect solid = solidBoundsOf(board);
    return solid.isNull() ? Reshape() : toFrame(board, solid, letter::hole);
}

} // namespace caracole
