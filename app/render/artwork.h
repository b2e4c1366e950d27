#pragma once

#include <QByteArray>
#include <QColor>
#include <QString>

#include <vector>

class QPainter;
class QRectF;

namespace caracole {

/// A colour as the SVG file spells it, and the one to draw in its place.
struct Recolouring {
    QByteArray original;
    QColor replacement;
};

/// Draws a bundled SVG file, such as "pieces/knight", as vectors.
void paintArtwork(QPainter& painter, const QRectF& rect, const QString& name,
                  const std::vector<Recolouring>& colours = {});

} // namespace caracole
