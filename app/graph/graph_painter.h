#pragma once

#include "app/graph/graph_geometry.h"
#include "app/render/board_theme.h"
#include "app/render/scene.h"

#include <optional>

class QPainter;

namespace caracole {

/// The one painter of graphs, for the window and for exports. It draws the scene's pieces, goal,
/// marks and trail on the graph of its board, as vectors and with no background. The node of
/// `pointedAt` stands out with its moves.
void paintGraph(QPainter& painter, const Scene& scene, const SquareGraph& graph,
                const GraphGeometry& geometry, const BoardTheme& theme,
                std::optional<Square> pointedAt = {});

} // namespace caracole
