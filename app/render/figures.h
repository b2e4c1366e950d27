#pragma once

#include "app/render/scene.h"

class QPainter;
class QRectF;

namespace caracole {

/// Draws a man to fill a square. Small ones become dots.
void paintMan(QPainter& painter, const QRectF& square, const Man& man, bool isGrey = false);

/// Draws the man or the mark that has this symbol in the scene. Returns false if none has.
bool paintBrush(QPainter& painter, const QRectF& square, const Scene& scene, char symbol,
                bool isGrey = false);

/// A quiet sign, in a corner of the square, that this piece belongs there.
void paintGoalMarker(QPainter& painter, const QRectF& square, const Man& man, bool isGrey = false);

} // namespace caracole
