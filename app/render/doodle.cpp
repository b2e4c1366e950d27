#include "app/render/doodle.h"

#include "app/render/board_theme.h"

#include <QLineF>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>

namespace caracole {
namespace {

QPainterPath doodledRing(QPointF centre, double size, double width) {
    QPainterPath ring;
    for (const double radius : {size * 0.48, size * 0.48 - width}) {
        ring.addEllipse(centre, radius, radius);
    }
    return ring;
}

/// Broad, and with a round tail, unlike the arrows of a trail.
QPainterPath doodledArrow(const QLineF& line, double width) {
    const double half = width / 2;
    const double tail = std::min(width, line.length() * 0.15);
    const double tip = line.length() - tail;
    const double neck = std::max(tail, tip - width * 2.4);
    QPainterPath shape({tail, half});
    for (const QPointF corner : {QPointF(neck, half), QPointF(neck, width * 1.6), QPointF(tip, 0),
                                 QPointF(neck, -width * 1.6), QPointF(neck, -half)}) {
        shape.lineTo(corner);
    }
    shape.arcTo(QRectF(tail - half, -half, width, width), 90, 180);
    shape.closeSubpath();
    return QTransform::fromTranslate(line.x1(), line.y1()).rotate(-line.angle()).map(shape);
}

} // namespace

void paintDoodle(QPainter& painter, const Doodle& doodle, const Geometry& geometry, bool isDraft) {
    // In the order of `Doodle::Pen`.
    constexpr std::array<QRgb, 4> colours{0x15801f, 0xb5231c, 0x1647b5, 0xf0a000};
    constexpr double smallestToFind = 18;
    const double size = std::max(geometry.squareSize, smallestToFind);
    const double width = std::min(size * 0.15, 6 + size * 0.075) * (isDraft ? 0.8 : 1);
    const QLineF line(geometry.centreOf(doodle.from), geometry.centreOf(doodle.to));
    const QPainterPath shape = doodle.from == doodle.to ? doodledRing(line.p1(), size, width * 0.5)
                                                        : doodledArrow(line, width);
    painter.fillPath(
        shape, withOpacity(colours.at(static_cast<std::size_t>(doodle.pen)), isDraft ? 0.65 : 0.8));
}

} // namespace caracole
