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
    struct Pixel {
        std::int16_t x;
        std::int16_t y;
        std::uint8_t coverage;
    };
    struct Shape {
        QRect bounds;
        std::vector<Pixel> pixels;
    };

    Geometry geometry_;
    int squarePixels_;
    QRect squares_;
    QImage coverage_;
    std::vector<Shape> shapes_;
};

} // namespace caracole
