#include "app/graph/graph_geometry.h"

#include "app/graph/packing.h"
#include "app/graph/untangling/plane.h"

#include <algorithm>

namespace caracole {
namespace {

using untangling::Drawing;
using untangling::lengthOf;

/// The distance between the two nearest nodes, up to the length of an edge.
double narrowestGap(const Drawing& drawing) {
    double gap = 1;
    for (auto point = drawing.begin(); point != drawing.end(); ++point) {
        for (auto other = drawing.begin(); other != point; ++other) {
            gap = std::min(gap, lengthOf(*point - *other));
        }
    }
    return gap;
}

/// `nodeSize` is in the drawing's units.
GraphGeometry scaledInto(const QRectF& viewport, Drawing drawing, double nodeSize,
                         double largestNode) {
    // Rings and names reach beyond a node.
    const double border = nodeSize * 1.4;
    const QRectF bounds = untangling::boundsOf(drawing);
    const double scale = std::max(
        0.0, std::min({viewport.width() / (bounds.width() + border),
                       viewport.height() / (bounds.height() + border), largestNode / nodeSize}));
    for (QPointF& point : drawing) {
        point = viewport.center() + (point - bounds.center()) * scale;
    }
    return {std::move(drawing), nodeSize * scale};
}

} // namespace

GraphGeometry GraphGeometry::fit(const GraphLayout& layout, const QRectF& viewport, double morph,
                                 double largestNode) {
    constexpr double nodeShare = 0.62;
    Drawing packed = packComponents(layout, viewport.size());
    const double nodeSize = nodeShare * std::max(narrowestGap(packed), 0.4);
    GraphGeometry geometry = scaledInto(viewport, std::move(packed), nodeSize, largestNode);

    Drawing squares;
    for (const Square square : layout.graph.squares) {
        squares.emplace_back(square.column, square.row);
    }
    GraphGeometry folded = scaledInto(viewport, std::move(squares), nodeShare, largestNode);
    folded.morph = 0;
    return between(folded, std::move(geometry), morph);
}

GraphGeometry GraphGeometry::between(const GraphGeometry& from, GraphGeometry to, double share) {
    for (std::size_t node = 0; node < to.centres.size(); ++node) {
        to.centres[node] = from.centres[node] * (1 - share) + to.centres[node] * share;
    }
    to.nodeSize = std::lerp(from.nodeSize, to.nodeSize, share);
    to.morph = std::lerp(from.morph, to.morph, share);
    return to;
}

QRectF GraphGeometry::rectAround(QPointF centre) const {
    return {centre - QPointF(nodeSize, nodeSize) / 2, QSizeF(nodeSize, nodeSize)};
}

std::optional<int> GraphGeometry::nodeAt(QPointF point) const {
    constexpr double leastReach = 8;
    std::optional<int> nearest;
    double reach = std::max(nodeSize * 0.65, leastReach);
    for (int node = 0; node < std::ssize(centres); ++node) {
        if (const double distance = lengthOf(centres[node] - point); distance <= reach) {
            nearest = node;
            reach = distance;
        }
    }
    return nearest;
}

} // namespace caracole
