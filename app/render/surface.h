#pragma once

#include <QPointF>
#include <QString>

class QPainter;

/// What differs between a screen and a file of vectors.
namespace caracole {

/// Whether cached pixels would blur or be embedded: on SVG, PDF or a printer, or when magnified.
bool needsVectors(const QPainter& painter);

/// Draws a label in the painter's font and pen colour, centred by the height of its capitals, since
/// the font's box leaves room for descenders. In SVG it becomes outlines, since a viewer's own font
/// would not sit centred on a square or a tag.
void paintCentredLettering(QPainter& painter, QPointF centre, const QString& text);

} // namespace caracole
