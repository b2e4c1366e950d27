#pragma once

#include "solver/model/piece.h"
#include "solver/puzzles/description.h"

class QPainter;
class QRectF;

namespace caracole {

/// Draws the piece that a brush stands for, to fill a square. Small ones become dots.
void paintFigure(QPainter& painter, const QRectF& square, const Brush& brush, Piece mover,
                 bool isGrey = false);

/// A quiet sign, in a corner of the square, that this piece belongs there.
void paintGoalMarker(QPainter& painter, const QRectF& square, const Brush& brush,
                     bool isGrey = false);

} // namespace caracole
