#pragma once

#include "solver/model/piece.h"
#include "solver/puzzles/description.h"

#include <QColor>

class QPainter;
class QRectF;

namespace caracole {

/// Draws the piece that a brush stands for, to fill a square. Small ones become dots.
void paintFigure(QPainter& painter, const QRectF& square, const Brush& brush, Piece mover);

/// A quiet sign, in a corner of the square, that this piece belongs there.
void paintGoalMarker(QPainter& painter, const QRectF& square, const Brush& brush);

/// Draws bold text centred in a box, at the given height in the painter's units.
void paintLabel(QPainter& painter, const QRectF& box, const QString& text, double height,
                const QColor& colour);

} // namespace caracole
