#include "app/export/graph_figure.h"

#include "app/common/wording.h"
#include "app/graph/graph_painter.h"
#include "app/render/scene_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace caracole::exporting {

GraphFigure::GraphFigure(const Puzzle& puzzle, const Progress& progress) {
    std::optional<SquareGraph> graph = SquareGraph::of(sceneOf(puzzle));
    if (!graph) {
        throw ExportError(translated(SquareGraph::whyTooLarge()));
    }
    std::optional<GraphLayout> layout = untangle(std::move(*graph), progress.stop);
    if (!layout) {
        throw Cancelled();
    }
    layout_ = std::move(*layout);
}

bool GraphFigure::isSmall(const Puzzle& puzzle) {
    constexpr int mostNodes = 25;
    constexpr std::size_t mostEdges = 48;
    const std::optional<SquareGraph> graph = SquareGraph::of(sceneOf(puzzle));
    return graph && !graph->edges.empty() && graph->size() <= mostNodes &&
           graph->edges.size() <= mostEdges;
}

QSizeF GraphFigure::naturalSize() const {
    const double height = std::clamp(104 * std::sqrt(layout_.graph.size()), 360.0, 1500.0);
    const QSizeF room(height * 1.4, height);
    const GraphGeometry geometry = GraphGeometry::fit(layout_, {{}, room});
    QRectF used;
    for (int node = 0; node < layout_.graph.size(); ++node) {
        used |= geometry.rectOf(node);
    }
    return (used.size() + QSizeF(1, 1) * geometry.nodeSize).boundedTo(room);
}

void GraphFigure::paint(QPainter& painter, const QRectF& area, const Scene& scene,
                        const BoardTheme& theme, double zoom) const {
    painter.save();
    painter.scale(zoom, zoom);
    paintGraph(painter, scene, layout_.graph,
               GraphGeometry::fit(layout_, {area.topLeft() / zoom, area.size() / zoom}), theme);
    painter.restore();
}

} // namespace caracole::exporting
