#pragma once

#include "app/render/geometry.h"
#include "solver/model/message.h"
#include "solver/model/symmetry.h"

#include <QRegion>

#include <span>
#include <vector>

/// Sets of squares as Qt's regions and rectangles, whose x counts columns and y rows. A *frame* is
/// the rectangle that a board is to fill, counted from its present top left square.
namespace caracole {

inline Square asSquare(QPoint point) {
    return {point.y(), point.x()};
}

inline QRect frameOf(const Board& board) {
    return {0, 0, board.columns(), board.rows()};
}

inline QRect spanOf(Square corner, Square opposite) {
    return QRect::span(asPoint(corner), asPoint(opposite));
}

/// Around its squares, without the outer holes. Null if it has none.
QRect solidBoundsOf(const Board& board);

QRegion areaOf(std::vector<Square> squares);
std::vector<Square> squaresIn(const QRegion& area);

/// The least frame that holds the board and as much of `wanted` as a board's size allows. It grows
/// evenly about the axes of the symmetry, so that they stay where they are.
QRect frameAround(const Board& board, const QRect& wanted, Symmetry symmetry = Symmetry::None);
Message boardIsFullGrown();

/// What new squares hold when the board grows: holes if it is a shape.
char surroundingsOf(const Board& board);

} // namespace caracole
