#pragma once

#include "solver/model/board.h"

#include <QRect>
#include <QRectF>

namespace caracole {

/// Where a board's squares lie on a surface.
struct Geometry {
    /// The part of the surface that is drawn.
    QRectF viewport;
    /// The board's top left corner.
    QPointF origin;
    double squareSize = 1;
    int rows = 1;
    int columns = 1;
    /// Device pixels to a unit of the surface.
    double pixelRatio = 1;
    /// Enlarges the coordinates, for the back of a classroom.
    double coordinateZoom = 1;

    /// The whole board, centred, with `margin` kept free on every side.
    static Geometry fit(const Board& board, QRectF viewport, double margin, double pixelRatio);

    /// The nearest geometry whose squares begin and end on device pixels, and so have crisp edges.
    /// Squares of very few pixels are left as they are, or a large board would shrink too much.
    Geometry snapped() const;
    bool isSnappable() const;

    QRectF boardRect() const { return {origin, QSizeF(columns, rows) * squareSize}; }
    QRectF rectOf(Square square) const;
    /// The rectangle over a range of squares, whose x counts columns and y rows.
    QRectF rectOf(const QRect& squares) const;
    QPointF centreOf(Square square) const { return rectOf(square).center(); }
    /// It may lie off the board.
    Square squareAt(QPointF point) const;
    QRect visibleSquares() const;
};

inline QPoint asPoint(Square square) {
    return {square.column, square.row};
}

} // namespace caracole
