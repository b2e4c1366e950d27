#pragma once

#include "app/export/progress.h"
#include "app/graph/graph_layout.h"
#include "app/render/board_theme.h"
#include "solver/model/puzzle.h"

#include <QRectF>

class QPainter;

namespace caracole::exporting {

/// A puzzle's move graph, untangled once for any number of scenes.
class GraphFigure {
public:
    /// Throws `ExportError` if the graph is too large to draw.
    GraphFigure(const Puzzle& puzzle, const Progress& progress);

    /// Whether it can be read in a corner of a page.
    static bool isSmall(const Puzzle& puzzle);

    /// With room for every node's name.
    QSizeF naturalSize() const;
    /// `zoom` is as for a `Diagram`.
    void paint(QPainter& painter, const QRectF& area, const Scene& scene, const BoardTheme& theme,
               double zoom) const;

private:
    GraphLayout layout_;
};

} // namespace caracole::exporting
