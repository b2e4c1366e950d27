#pragma once

#include "app/graph/graph_geometry.h"
#include "app/render/board_theme.h"
#include "app/render/scene.h"

#include <optional>

class QPainter;

namespace caracole {

/// A scene on a graph, and where and how it is drawn.
struct GraphCanvas {
    QPainter& painter;
    const Scene& scene;
    const SquareGraph& graph;
    const GraphGeometry& geometry;
    const BoardTheme& theme;
    std::optional<int> pointedNode;

    QPointF centreOf(Square square) const { return geometry.centres[graph.nodeOf(square).value()]; }
    /// The theme's colours are made for squares. This makes one show on a dark background too.
    QColor onBackground(const QColor& colour) const;
    double lineWidth() const;
};

/// The parts of `paintGraph` that lie under the nodes.
void paintGraphEdges(const GraphCanvas& canvas);
void paintGraphTrail(const GraphCanvas& canvas);
void paintPointedEdges(const GraphCanvas& canvas);

} // namespace caracole
