#pragma once

#include "solver/model/men.h"

class QPainter;
class QRectF;

namespace caracole {

/// Draws a man to fill a square. Small ones become dots.
void paintMan(QPainter& painter, const QRectF& square, const Man& man, bool isGrey = false);

/// A quiet sign, in a corner of the square, that this piece belongs there.
void paintGoalMarker(QPainter& painter, const QRectF& square, const Man& man, bool isGrey = false);

} // namespace caracole
