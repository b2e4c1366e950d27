#pragma once

#include "app/graph/graph_layout.h"

#include <QRectF>

#include <optional>
#include <vector>

namespace caracole {

/// Where a graph's nodes lie on a surface.
struct GraphGeometry {
    std::vector<QPointF> centres;
    double nodeSize = 1;
    /// From 0, where nodes lie and look like the board's squares, to 1, where they are untangled.
    double morph = 1;

    /// The whole graph, centred, with no node wider than `largestNode`.
    static GraphGeometry fit(const GraphLayout& layout, const QRectF& viewport, double morph = 1,
                             double largestNode = 72);

    /// `share` of the way from one placing of a graph to another.
    static GraphGeometry between(const GraphGeometry& from, GraphGeometry to, double share);

    QRectF rectOf(int node) const { return rectAround(centres[node]); }
    QRectF rectAround(QPointF centre) const;
    std::optional<int> nodeAt(QPointF point) const;
};

} // namespace caracole
