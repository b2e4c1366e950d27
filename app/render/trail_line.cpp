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
    painter.setPen(pen);
    const double radius = std::max(size * 0.15, 4.0);
    painter.drawEllipse(geometry.centreOf(route.moves.front().from), radius, radius);
    if (hasBareEnd(canvas.scene)) {
        const QTransform frame = frameAtEndOf(route.moves.back(), geometry);
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawPolygon(frame.map(QPolygonF({{0.16, 0}, {-0.26, 0.17}, {-0.26, -0.17}})));
    }
}

void paintStretches(const TrailCanvas& canvas, std::span<const int> moves, const QPen& pen) {
    const Trail& trail = canvas.scene.trail;
    const Geometry& geometry = canvas.geometry;
    canvas.painter.setPen(pen);
    for (const int index : moves) {
        const Move move = trail.solution->moves[index];
        canvas.painter.drawLine(geometry.centreOf(move.from), geometry.centreOf(move.to));
    }
    if (trail.progress > 0) {
        canvas.painter.drawLine(geometry.centreOf(trail.solution->moves[trail.made].from),
                                movingPoint(canvas.scene, geometry));
    }
}

} // namespace

void paintPlainLine(const TrailCanvas& canvas, std::span<const int> moves) {
    const Scene& scene = canvas.scene;
    const Geometry& geometry = canvas.geometry;
    const double size = geometry.squareSize;
    const bool isBold = scene.traits.isUncrossed && !scene.hasClues();
    const double width = std::min(size * 0.1, 1.5 + size * (isBold ? 0.05 : 0.025));
    const QPen pen(solidTrailColour(canvas), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (size < smallestForHeads && needsStamps(canvas, moves)) {
        paintArrows(canvas, moves);
    } else {
        paintStretches(canvas, moves, pen);
    }
    if (!scene.hasClues()) {
        paintEnds(canvas, pen);
    }
}

} // namespace caracole
