#pragma once

#include "app/graph/square_graph.h"

#include <QPointF>
#include <QRectF>

#include <cmath>
#include <vector>

/// Geometry of points and straight edges.
namespace caracole::untangling {

/// A point for each node.
using Drawing = std::vector<QPointF>;

inline double lengthOf(QPointF vector) {
    return std::sqrt(vector.x() * vector.x() + vector.y() * vector.y());
}

inline QPointF unitAt(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// Where the nearest point to `point` lies on a segment: 0 at `from`, 1 at `to`.
double footOn(QPointF from, QPointF to, QPointF point);
double distanceToSegment(QPointF from, QPointF to, QPointF point);
bool segmentsCross(QPointF from, QPointF to, QPointF otherFrom, QPointF otherTo);
int crossingCount(const std::vector<GraphEdge>& edges, const Drawing& drawing);
QRectF boundsOf(const Drawing& drawing);

} // namespace caracole::untangling
