#include "app/render/move_paths.h"
#include "app/render/trail.h"

#include <QPainter>

#include <algorithm>

namespace caracole {
namespace {

/// A ring where the line begins, and an arrow's head where it ends.
void paintEnds(const TrailCanvas& canvas, const QPen& pen) {
    const Solution& route = *canvas.scene.trail.solution;
    const Geometry& geometry = canvas.geometry;
    const double size = geometry.squareSize;
    QPainter& painter = canvas.painter;
    painter.setBrush(canvas.theme.onTrail);
    painter.drawEllipse(geometry.centreOf(route.moves.front().from), size * 0.15, size * 0.15);
    if (hasBareEnd(canvas.scene)) {
        const QTransform frame = frameAtEndOf(route.moves.back(), geometry);
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawPolygon(frame.map(QPolygonF({{0.16, 0}, {-0.26, 0.17}, {-0.26, -0.17}})));
    }
}

} // namespace

void paintPlainLine(const TrailCanvas& canvas, std::span<const int> moves) {
    const Scene& scene = canvas.scene;
    const Geometry& geometry = canvas.geometry;
    if (geometry.squareSize < smallestForHeads && needsStamps(canvas, moves)) {
        paintArrows(canvas, moves);
        return;
    }
    const double size = geometry.squareSize;
    const double width = std::min(size * 0.1, 1.5 + size * (scene.hasClues() ? 0.025 : 0.05));
    const QPen pen(solidTrailColour(canvas), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    QPainter& painter = canvas.painter;
    painter.setPen(pen);
    for (const int index : moves) {
        const Move move = scene.trail.solution->moves[index];
        painter.drawLine(geometry.centreOf(move.from), geometry.centreOf(move.to));
    }
    if (scene.trail.progress > 0) {
        painter.drawLine(geometry.centreOf(scene.trail.solution->moves[scene.trail.made].from),
                         movingPoint(scene, geometry));
    }
    if (!scene.hasClues()) {
        paintEnds(canvas, pen);
    }
}

} // namespace caracole
