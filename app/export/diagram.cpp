#include "app/export/diagram.h"

#include "app/render/number_tags.h"
#include "app/render/scene_painter.h"
#include "app/render/squares.h"
#include "app/render/surface.h"

#include <QPainter>

#include <algorithm>

namespace caracole::exporting {
namespace {

/// `geometry` is that of the part alone.
void paintCloseUp(QPainter& painter, Scene scene, Geometry geometry, Square corner,
                  const BoardTheme& theme) {
    const QRectF part = geometry.boardRect();
    geometry.origin -= QPointF(corner.column, corner.row) * geometry.squareSize;
    geometry.rows = scene.board->rows();
    geometry.columns = scene.board->columns();
    // The coordinates stand along the sides of the view.
    geometry.viewport = part.adjusted(-13 - 8 * digitCount(geometry.rows), 1, -1, 28);
    paintCoordinates(painter, geometry, theme);
    painter.setClipRect(part.adjusted(-1, -1, 1, 1), Qt::IntersectClip);
    scene.hasCoordinates = false;
    paintScene(painter, scene, geometry, theme);
}

} // namespace

Diagram Diagram::fit(const Board& board, QSizeF room, double largestSquare, double zoom) {
    constexpr double tiniest = 0.01;
    Diagram diagram{board.rows(), board.columns(), 0, zoom};
    room -= diagram.size();
    diagram.squareSize = std::max(tiniest, std::min({room.width() / board.columns(),
                                                     room.height() / board.rows(), largestSquare}));
    return diagram;
}

Diagram Diagram::closeUp(const Illustration::CloseUp& part, QSizeF room, double largestSquare) {
    const Offset span = part.bottomRight - part.topLeft;
    Diagram diagram = fit(Board(span.rows + 1, span.columns + 1), room, largestSquare, paperZoom);
    diagram.corner = part.topLeft;
    return diagram;
}

double Diagram::indent() const {
    return (7 + 7 * digitCount(rows)) * zoom;
}

QSizeF Diagram::size() const {
    constexpr double fileStrip = 18;
    return {indent() + columns * squareSize, rows * squareSize + fileStrip * zoom};
}

void Diagram::paint(QPainter& painter, QPointF topLeft, const Scene& scene,
                    const BoardTheme& theme) const {
    constexpr double surround = 60;
    painter.save();
    painter.scale(zoom, zoom);
    Geometry geometry{.viewport = {},
                      .origin = (topLeft + QPointF(indent(), 0)) / zoom,
                      .squareSize = squareSize / zoom,
                      .rows = rows,
                      .columns = columns};
    if (!needsVectors(painter)) {
        const QPointF centre = geometry.boardRect().center();
        geometry.pixelRatio = painter.device()->devicePixelRatio();
        geometry = geometry.snapped();
        geometry.origin += centre - geometry.boardRect().center();
        geometry = geometry.snapped();
    }
    geometry.viewport = geometry.boardRect().adjusted(-surround, -surround, surround, surround);
    if (corner) {
        paintCloseUp(painter, scene, geometry, *corner, theme);
    } else {
        paintScene(painter, scene, geometry, theme);
    }
    painter.restore();
}

} // namespace caracole::exporting
