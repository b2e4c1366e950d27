#pragma once

#include "app/render/scene.h"

class QColor;
class QPainter;
class QRectF;

namespace caracole {

/// Whether it is called by its side and piece, as those of a roster are, and has no name of its
/// own.
bool isNamedByItsPiece(const Man& man);

/// Draws a man to fill a square. Small ones become dots.
void paintMan(QPainter& painter, const QRectF& square, const Man& man, bool isGrey = false);

/// Draws the man or the mark that has this symbol in the scene. Returns false if none has.
bool paintBrush(QPainter& painter, const QRectF& square, const Scene& scene, char symbol,
                bool isGrey = false);

/// The same faintly, for one that is not there.
void paintTrace(QPainter& painter, const QRectF& square, const Man& man, bool isGrey = false);

/// A quiet sign, in a corner of the square, that this piece belongs there.
void paintGoalMarker(QPainter& painter, const QRectF& square, const Man& man, bool isGrey = false);
/// The same with a small picture of the man.
void paintGoalFigure(QPainter& painter, const QRectF& square, const Man& man, bool isGrey = false);
/// Beside that picture, once the man has arrived.
void paintGoalTick(QPainter& painter, const QRectF& square, const QColor& colour);
/// Whether a colour or a letter would leave in doubt which man a square of the goal wants.
bool goalNeedsFigures(const Scene& scene);

} // namespace caracole
