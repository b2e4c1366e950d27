#pragma once

#include <QPointF>
#include <QString>

class QPainter;

/// What differs between a screen and a file of vectors.
namespace caracole {

/// Whether cached pixels would blur or be embedded: on SVG, PDF or a printer, or when magnified.
bool needsVectors(const QPainter& painter);

/// Draws a label in the painter's font and pen colour, from the left end of its baseline. In SVG it
/// becomes outlines, since a viewer's own font would not sit centred on a square or a tag.
void paintLettering(QPainter& painter, QPointF baseline, const QString& text);

/// Centred by the height of its capitals, since the font's box leaves room for descenders.
void paintCentredLettering(QPainter& painter, QPointF centre, const QString& text);

} // namespace caracole
