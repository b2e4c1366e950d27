#include "app/render/surface.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace caracole {

bool needsVectors(const QPainter& painter) {
    return painter.paintEngine()->type() != QPaintEngine::Raster ||
           painter.worldTransform().isScaling();
}

void paintCentredLettering(QPainter& painter, QPointF centre, const QString& text) {
    const QFontMetricsF metrics(painter.font());
    const QPointF baseline =
        centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2;
    if (painter.paintEngine()->type() != QPaintEngine::SVG) {
        painter.drawText(baseline, text);
        return;
    }
    QPainterPath outlines;
    outlines.setFillRule(Qt::WindingFill);
    outlines.addText(baseline, painter.font(), text);
    painter.fillPath(outlines, painter.pen().color());
}

} // namespace caracole
