#pragma once

#include <QPainterPath>

class QPainter;
class QPalette;

/// The stars that a player earns.
namespace caracole {

QPainterPath starShape(QPointF centre, double radius);
QColor starGold();

/// All three, in squares of the row's height. Those not earned are hollow, and a part of one grows
/// into its place.
void paintStarRow(QPainter& painter, const QRectF& row, double earned, const QPalette& palette);

} // namespace caracole
