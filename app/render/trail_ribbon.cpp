#include "app/render/move_paths.h"
#include "app/render/stamp_layer.h"
#include "app/render/trail.h"

#include <QPainter>

#include <algorithm>
#include <array>

// A ribbon is a bend on each square.
namespace caracole {
namespace {

QPen ribbonPen(const TrailCanvas& canvas, const QColor& colour) {
    const Trail& trail = canvas.scene.trail;
    const double share = trail.style.hasNumbers && !trail.isQuiet ? 0.56 : 0.42;
    return {colour, canvas.geometry.squareSize * share, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Adds the stretch of a bend between two shares of its length.
void appendStretch(QPainterPath& band, const QPainterPath& bend, double from, double to) {
    constexpr int pieces = 8;
    band.moveTo(bend.pointAtPercent(from));
    for (int piece = 1; piece <= pieces; ++piece) {
        band.lineTo(bend.pointAtPercent(from + (to - from) * piece / pieces));
    }
}

/// The half bend on the first square, and the part of a bend under the moving rook.
void appendEnds(QPainterPath& band, const TrailCanvas& canvas) {
    const Trail& trail = canvas.scene.trail;
    const double reached = trail.made + trail.progress;
    if (reached == 0) {
        return;
    }
    appendStretch(band, ribbonBendAt(*trail.solution, 0, canvas.geometry), 0.5,
                  std::min(0.5 + reached, 1.0));
    for (int step = std::max(trail.made, 1); step <= trail.made + 1; ++step) {
        if (const double share = std::min(reached - step + 0.5, 1.0); share > 0) {
            appendStretch(band, ribbonBendAt(*trail.solution, step, canvas.geometry), 0, share);
        }
    }
}

/// A knob where an open path begins, and an arrow's head where it ends.
void paintEndsOfPath(const TrailCanvas& canvas, const QColor& colour) {
    const Solution& path = *canvas.scene.trail.solution;
    const Geometry& geometry = canvas.geometry;
    const double size = geometry.squareSize;
    QPainter& painter = canvas.painter;
    painter.setPen(QPen(colour, size * 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    if (const Square first = path.moves.front().from; !canvas.scene.showsManOn(first)) {
        painter.drawEllipse(geometry.centreOf(first), size * 0.33, size * 0.33);
    }
    if (hasBareEnd(canvas.scene)) {
        painter.drawPolygon(frameAtEndOf(path.moves.back(), geometry)
                                .map(QPolygonF({{0.42, 0}, {-0.14, 0.42}, {-0.14, -0.42}})));
    }
}

void stampBends(const TrailCanvas& canvas, std::span<const int> moves, const QPen& pen,
                const QPainterPath& ends) {
    const Solution& loop = *canvas.scene.trail.solution;
    const QPainterPathStroker stroker(pen);
    StampLayer layer(canvas.geometry);
    // A bend is known by the corner that it turns around.
    std::array<std::optional<int>, 4> shapes;
    for (const int index : moves) {
        if (index == 0) {
            continue;
        }
        const Square square = loop.moves[index].from;
        const Offset before = loop.moves[index - 1].from - square;
        const Offset after = loop.moves[index].to - square;
        auto& shape = shapes[(before.rows + after.rows > 0 ? 2 : 0) +
                             (before.columns + after.columns > 0 ? 1 : 0)];
        if (!shape) {
            shape = layer.addShape(
                stroker.createStroke(ribbonBend({}, before, after, canvas.geometry.squareSize)));
        }
        layer.stamp(*shape, square);
    }
    layer.paint(canvas.painter, pen.color());
    canvas.painter.strokePath(ends, pen);
}

} // namespace

void paintRibbon(const TrailCanvas& canvas, std::span<const int> moves) {
    const Trail& trail = canvas.scene.trail;
    const QPen pen = ribbonPen(canvas, solidTrailColour(canvas));
    if (!canvas.scene.traits.mustClose) {
        paintEndsOfPath(canvas, pen.color());
    }
    QPainterPath band;
    appendEnds(band, canvas);
    if (needsStamps(canvas, moves)) {
        stampBends(canvas, moves, pen, band);
        return;
    }
    for (const int index : moves) {
        if (index == 0) {
            continue;
        }
        const QPainterPath bend = ribbonBendAt(*trail.solution, index, canvas.geometry);
        if (band.currentPosition() == QPointF(bend.elementAt(0))) {
            band.connectPath(bend);
        } else {
            band.addPath(bend);
        }
    }
    canvas.painter.strokePath(band, pen);
}

} // namespace caracole
