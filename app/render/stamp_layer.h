#pragma once

#include "app/render/geometry.h"

#include <QColor>
#include <QImage>
#include <QPainterPath>

#include <cstdint>
#include <vector>

class QPainter;

namespace caracole {

/// Draws a few small shapes very many times, in one colour. QPainter takes tens of microseconds for
/// a smooth line; on a snapped grid every copy covers the same pixels, so they are found only once.
/// Copies that overlap do not darken each other.
class StampLayer {
public:
    explicit StampLayer(const Geometry& geometry);

    /// Takes a filled shape, placed relative to a square's centre, and returns its number.
    int addShape(const QPainterPath& shape);
    void stamp(int shape, Square square);

    void paint(QPainter& painter, const QColor& colour) const;

private:
    /// The part of one line of pixels that a shape touches.
    struct Span {
        QPoint start;
        std::vector<std::uint8_t> coverage;
    };
    using Shape = std::vector<Span>;

    Geometry geometry_;
    int squarePixels_;
    QRect squares_;
    QImage coverage_;
    std::vector<Shape> shapes_;
};

} // namespace caracole
