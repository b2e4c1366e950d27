#include "app/render/geometry.h"

#include <algorithm>
#include <cmath>

namespace caracole {

Geometry Geometry::fit(const Board& board, QRectF viewport, double margin, double pixelRatio) {
    // A board of two or three squares should not fill the window with one piece.
    constexpr double fewestAcross = 3.0;
    constexpr double tiniest = 0.01;
    const QSizeF room = viewport.size() - QSizeF(2 * margin, 2 * margin);
    const double size = std::min({room.width() / board.columns(), room.height() / board.rows(),
                                  std::min(room.width(), room.height()) / fewestAcross});
    Geometry geometry{viewport,        {},        std::max(size, tiniest), board.rows(),
                      board.columns(), pixelRatio};
    geometry = geometry.snapped();
    geometry.origin = viewport.center() - geometry.boardRect().center();
    return geometry.snapped();
}

bool Geometry::isSnappable() const {
    return squareSize * pixelRatio >= 4;
}

Geometry Geometry::snapped() const {
    constexpr double roundingSlack = 1e-6;
    Geometry result = *this;
    if (isSnappable()) {
        result.squareSize = std::floor(squareSize * pixelRatio + roundingSlack) / pixelRatio;
    }
    result.origin = QPointF((origin * pixelRatio).toPoint()) / pixelRatio;
    return result;
}

QRectF Geometry::rectOf(Square square) const {
    return {origin + QPointF(asPoint(square)) * squareSize, QSizeF(squareSize, squareSize)};
}

QRectF Geometry::rectOf(const QRect& squares) const {
    return {origin + QPointF(squares.topLeft()) * squareSize, QSizeF(squares.size()) * squareSize};
}

Square Geometry::squareAt(QPointF point) const {
    const QPointF inSquares = (point - origin) / squareSize;
    return {static_cast<int>(std::floor(inSquares.y())),
            static_cast<int>(std::floor(inSquares.x()))};
}

QRect Geometry::visibleSquares() const {
    const QRect underViewport(asPoint(squareAt(viewport.topLeft())),
                              asPoint(squareAt(viewport.bottomRight())));
    return underViewport & QRect(0, 0, columns, rows);
}

} // namespace caracole
