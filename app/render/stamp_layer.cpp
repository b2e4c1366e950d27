#include "app/render/stamp_layer.h"

#include "app/render/board_theme.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace caracole {

StampLayer::StampLayer(const Geometry& geometry)
    : geometry_(geometry),
      squarePixels_(static_cast<int>(std::lround(geometry.squareSize * geometry.pixelRatio))),
      squares_(geometry.visibleSquares()),
      coverage_(squares_.size() * squarePixels_, QImage::Format_Alpha8) {
    coverage_.fill(0);
}

int StampLayer::addShape(const QPainterPath& shape) {
    const double half = squarePixels_ / 2.0;
    const QPainterPath inPixels = QTransform::fromTranslate(half, half)
                                      .scale(geometry_.pixelRatio, geometry_.pixelRatio)
                                      .map(shape);
    const QRect bounds = inPixels.boundingRect().toAlignedRect();
    QImage image(bounds.size(), QImage::Format_Alpha8);
    image.fill(0);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(inPixels.translated(-bounds.topLeft()), Qt::black);
    painter.end();

    Shape& spans = shapes_.emplace_back();
    for (int y = 0; y < image.height(); ++y) {
        const std::uint8_t* line = image.constScanLine(y);
        int first = 0;
        int end = image.width();
        while (first < end && line[first] == 0) {
            ++first;
        }
        while (first < end && line[end - 1] == 0) {
            --end;
        }
        spans.push_back({bounds.topLeft() + QPoint(first, y), {line + first, line + end}});
    }
    return static_cast<int>(shapes_.size()) - 1;
}

void StampLayer::stamp(int shape, Square square) {
    const QPoint corner = (asPoint(square) - squares_.topLeft()) * squarePixels_;
    const QSize size = coverage_.size();
    std::uint8_t* const bits = coverage_.bits();
    const qsizetype stride = coverage_.bytesPerLine();
    for (const Span& span : shapes_[shape]) {
        const QPoint start = corner + span.start;
        if (start.y() < 0 || start.y() >= size.height()) {
            continue;
        }
        std::uint8_t* const line = bits + start.y() * stride;
        const std::uint8_t* const source = span.coverage.data();
        const int left = start.x();
        const int end = std::min(left + static_cast<int>(span.coverage.size()), size.width());
        for (int x = std::max(left, 0); x < end; ++x) {
            line[x] = std::max(line[x], source[x - left]);
        }
    }
}

void StampLayer::paint(QPainter& painter, const QColor& colour) const {
    std::array<QRgb, 256> shades{};
    for (int coverage = 0; coverage < 256; ++coverage) {
        shades[coverage] = qPremultiply(withOpacity(colour, coverage / 255.0).rgba());
    }
    // A strip at a time, which stays in the processor's cache.
    QImage strip(coverage_.width(), squarePixels_, QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < squares_.height(); ++row) {
        for (int y = 0; y < squarePixels_; ++y) {
            const std::uint8_t* line = coverage_.constScanLine(row * squarePixels_ + y);
            std::transform(line, line + strip.width(), reinterpret_cast<QRgb*>(strip.scanLine(y)),
                           [&](std::uint8_t coverage) { return shades[coverage]; });
        }
        const QRect squares(squares_.left(), squares_.top() + row, squares_.width(), 1);
        painter.drawImage(geometry_.rectOf(squares), strip);
    }
}

} // namespace caracole
