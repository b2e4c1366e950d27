#include "app/widgets/kit/star_row.h"

#include "solver/study/play/stars.h"

#include <QEasingCurve>
#include <QPainter>
#include <QPalette>

#include <algorithm>

namespace caracole {

QPainterPath starShape(QPointF centre, double radius) {
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        corners << centre +
                       QLineF::fromPolar(corner % 2 == 0 ? radius : radius * 0.48, 90 + 36 * corner)
                           .p2();
    }
    QPainterPath shape;
    shape.addPolygon(corners);
    shape.closeSubpath();
    return shape;
}

QColor starGold() {
    return {0xf5, 0xb7, 0x22};
}

void paintStarRow(QPainter& painter, const QRectF& row, double earned, const QPalette& palette) {
    const double size = row.height();
    const auto edge = [&](const QColor& colour) {
        return QPen(colour, std::max(1.0, size / 30), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int star = 0; star < mostStars; ++star) {
        const QPointF centre = row.topLeft() + QPointF(star + 0.5, 0.54) * size;
        const double radius = size * 0.45;
        painter.strokePath(starShape(centre, radius),
                           edge(palette.color(QPalette::Disabled, QPalette::Text)));
        if (const double share = std::min(earned - star, 1.0); share > 0) {
            painter.setPen(edge(starGold().darker(135)));
            painter.setBrush(starGold());
            painter.drawPath(starShape(
                centre, radius * QEasingCurve(QEasingCurve::OutBack).valueForProgress(share)));
        }
    }
    painter.restore();
}

} // namespace caracole
