#include "app/graph/untangling/plane.h"

#include <QPolygonF>

#include <algorithm>

namespace caracole::untangling {
namespace {

/// Positive on one side of the line, negative on the other.
double sideOf(QPointF from, QPointF to, QPointF point) {
    const QPointF along = to - from;
    const QPointF across = point - from;
    return along.x() * across.y() - along.y() * across.x();
}

} // namespace

double footOn(QPointF from, QPointF to, QPointF point) {
    const QPointF along = to - from;
    const double squared = QPointF::dotProduct(along, along);
    return squared > 0 ? std::clamp(QPointF::dotProduct(point - from, along) / squared, 0.0, 1.0)
                       : 0;
}

double distanceToSegment(QPointF from, QPointF to, QPointF point) {
    return lengthOf(from + (to - from) * footOn(from, to, point) - point);
}

bool segmentsCross(QPointF from, QPointF to, QPointF otherFrom, QPointF otherTo) {
    // Segments with a common end, or in one line, give no more than a rounding error.
    constexpr double clearlyApart = -1e-12;
    return sideOf(from, to, otherFrom) * sideOf(from, to, otherTo) < clearlyApart &&
           sideOf(otherFrom, otherTo, from) * sideOf(otherFrom, otherTo, to) < clearlyApart;
}

int crossingCount(const std::vector<GraphEdge>& edges, const Drawing& drawing) {
    int count = 0;
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        count += static_cast<int>(std::count_if(edges.begin(), edge, [&](GraphEdge other) {
            return segmentsCross(drawing[edge->first], drawing[edge->second], drawing[other.first],
                                 drawing[other.second]);
        }));
    }
    return count;
}

QRectF boundsOf(const Drawing& drawing) {
    return QPolygonF(QList<QPointF>(drawing.begin(), drawing.end())).boundingRect();
}

} // namespace caracole::untangling
