#pragma once

#include "app/render/geometry.h"
#include "app/render/scene.h"

#include <QPainterPath>
#include <QTransform>

/// The curves that moves follow.
namespace caracole {

/// A leap goes along its longer leg first and rounds the corner, which shows the knight's L.
QPainterPath glidePath(Move move, const Geometry& geometry);

/// A ribbon's way through one square, from the middle of one side to the middle of another.
/// `before` and `after` lead to the two neighbours.
QPainterPath ribbonBend(QPointF centre, Offset before, Offset after, double squareSize);

/// The bend on the square that is reached after `step` moves.
QPainterPath ribbonBendAt(const Solution& loop, int step, const Geometry& geometry);

/// How far the piece whose move is under way has got, from 0 to 1.
double shareOfWay(const Scene& scene);
/// The centre of that piece.
QPointF movingPoint(const Scene& scene, const Geometry& geometry);

/// From the centre of the square reached, in squares, with x along the move.
QTransform frameAtEndOf(Move move, const Geometry& geometry);

/// An outline that stops short of both centres, to leave room for pieces and numbers. Its head
/// keeps the greater of the two clearances. `weight` scales its width.
QPainterPath arrowShape(QPointF from, QPointF to, double squareSize, double clearance,
                        double headClearance = 0, double weight = 1);

} // namespace caracole
