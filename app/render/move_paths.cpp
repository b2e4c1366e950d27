#include "app/render/move_paths.h"

#include <QLineF>
#include <QTransform>

#include <algorithm>
#include <cstdlib>

namespace caracole {
namespace {

QPointF towards(QPointF from, QPointF to, double distance) {
    const QLineF line(from, to);
    return line.pointAt(distance / line.length());
}

} // namespace

QPainterPath glidePath(Move move, const Geometry& geometry) {
    const Offset leap = move.to - move.from;
    const QPointF from = geometry.centreOf(move.from);
    const QPointF to = geometry.centreOf(move.to);
    QPainterPath path(from);
    if (leap.rows != 0 && leap.columns != 0 && std::abs(leap.rows) != std::abs(leap.columns)) {
        const QPointF corner = std::abs(leap.rows) > std::abs(leap.columns)
                                   ? QPointF(from.x(), to.y())
                                   : QPointF(to.x(), from.y());
        const double radius = geometry.squareSize * 0.6;
        path.lineTo(towards(corner, from, radius));
        path.quadTo(corner, towards(corner, to, radius));
    }
    path.lineTo(to);
    return path;
}

QPainterPath ribbonBend(QPointF centre, Offset before, Offset after, double squareSize) {
    const auto side = [&](Offset step) {
        return centre + QPointF(step.columns, step.rows) * squareSize / 2;
    };
    // Tighter than a quarter circle, so that the band covers the centre and can carry a number.
    constexpr double roundness = 0.9;
    const auto control = [&](Offset step) {
        return side(step) + (centre - side(step)) * roundness;
    };
    QPainterPath path(side(before));
    path.cubicTo(control(before), control(after), side(after));
    return path;
}

QPainterPath ribbonBendAt(const Solution& loop, int step, const Geometry& geometry) {
    const int count = static_cast<int>(loop.moves.size());
    if (loop.moves.back().to != loop.first && (step == 0 || step == count)) {
        // The two ends of a path run straight, as do those of a loop until its last move.
        const Move end = step == 0 ? loop.moves.front() : loop.moves.back();
        return ribbonBend(geometry.centreOf(step == 0 ? end.from : end.to), end.from - end.to,
                          end.to - end.from, geometry.squareSize);
    }
    const Move arriving = loop.moves[(step + count - 1) % count];
    const Move leaving = loop.moves[step % count];
    return ribbonBend(geometry.centreOf(leaving.from), arriving.from - arriving.to,
                      leaving.to - leaving.from, geometry.squareSize);
}

double shareOfWay(const Scene& scene) {
    const double progress = scene.trail.progress;
    // Easing each of a ribbon's many one-square steps would look like limping.
    return scene.traits.notation() == Notation::Ribbon ? progress
                                                       : progress * progress * (3 - 2 * progress);
}

QPointF movingPoint(const Scene& scene, const Geometry& geometry) {
    const Move move = scene.trail.moveUnderWay().value();
    if (scene.traits.notation() == Notation::Ribbon || isPlainLine(scene)) {
        return QLineF(geometry.centreOf(move.from), geometry.centreOf(move.to))
            .pointAt(shareOfWay(scene));
    }
    const QPainterPath path = glidePath(move, geometry);
    return path.pointAtPercent(path.percentAtLength(path.length() * shareOfWay(scene)));
}

QTransform frameAtEndOf(Move move, const Geometry& geometry) {
    const QLineF line(geometry.centreOf(move.from), geometry.centreOf(move.to));
    return QTransform::fromTranslate(line.x2(), line.y2())
        .rotate(-line.angle())
        .scale(geometry.squareSize, geometry.squareSize);
}

QPainterPath arrowShape(QPointF from, QPointF to, double squareSize, double clearance,
                        double headClearance, double weight) {
    const QLineF line(from, to);
    // Grows more slowly than the squares, so that it is bold on small ones and fine on large ones.
    const double usualHalf = std::min(squareSize * 0.045, 1.0 + squareSize * 0.022);
    const double half = usualHalf * weight;
    // The head of a thin arrow must still tell its direction.
    const double head = usualHalf * (0.45 + 0.55 * weight);
    const double tail = clearance;
    const double tip = line.length() - std::max(clearance, headClearance);
    const double neck = std::max(tail, tip - head * 6.5);
    QPainterPath shape;
    shape.addPolygon(QPolygonF({{tail, -half},
                                {neck, -half},
                                {neck, -head * 3.2},
                                {tip, 0},
                                {neck, head * 3.2},
                                {neck, half},
                                {tail, half}}));
    shape.closeSubpath();
    return QTransform::fromTranslate(from.x(), from.y()).rotate(-line.angle()).map(shape);
}

} // namespace caracole
