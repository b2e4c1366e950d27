#pragma once

#include "app/render/board_theme.h"
#include "app/render/scene.h"
#include "solver/study/argument/illustration.h"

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
    /// For a close-up: the square of the board that comes first.
    std::optional<Square> corner{};

    /// The largest that fits in `room`, with squares of at most `largestSquare`.
    static Diagram fit(const Board& board, QSizeF room, double largestSquare, double zoom);

    /// The same on paper for a part of the board.
    static Diagram closeUp(const Illustration::CloseUp& part, QSizeF room, double largestSquare);

    /// The ranks take this much on the left.
    double indent() const;
    QSizeF size() const;
    void paint(QPainter& painter, QPointF topLeft, const Scene& scene,
               const BoardTheme& theme) const;
};

} // namespace caracole::exporting
