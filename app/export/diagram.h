#pragma once

#include "app/render/board_theme.h"
#include "app/render/scene.h"

#include <QRectF>

class QPainter;

namespace caracole::exporting {

/// The measures of a board with its coordinates.
struct Diagram {
    /// The painter's lettering is sized for a screen, and paper takes it smaller.
    static constexpr double paperZoom = 0.75;

    int rows = 1;
    int columns = 1;
    double squareSize = 1;
    /// Scales the lettering and the lines, but not the squares.
    double zoom = 1;

    /// The largest that fits in `room`, with squares of at most `largestSquare`.
    static Diagram fit(const Board& board, QSizeF room, double largestSquare, double zoom);

    /// The ranks take this much on the left.
    double indent() const;
    QSizeF size() const;
    void paint(QPainter& painter, QPointF topLeft, const Scene& scene,
               const BoardTheme& theme) const;
};

} // namespace caracole::exporting
