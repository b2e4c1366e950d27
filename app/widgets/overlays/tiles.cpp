#include "app/widgets/overlays/tiles.h"

#include "app/render/surface.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace caracole {
namespace {

constexpr double smallestWithText = 15;
constexpr double smallestWithGaps = 26;

QColor inkOn(const QColor& fill) {
    constexpr int darkestForDarkInk = 125;
    const int luma = (fill.red() * 3 + fill.green() * 6 + fill.blue()) / 10;
    return luma < darkestForDarkInk ? QColor(Qt::white) : QColor(0x2b2723);
}

void paintTileText(QPainter& painter, const QRectF& rect, const QString& text, const QColor& ink) {
    constexpr double widthOfDigit = 0.68;
    const double height = std::min(std::clamp(rect.height() * 0.72, 1.0, 7 + rect.height() * 0.28),
                                   rect.width() * 0.84 / (widthOfDigit * text.size()));
    if (height < 6) {
        return;
    }
    QFont font = painter.font();
    font.setPixelSize(qRound(height));
    font.setWeight(height < 11 ? QFont::Normal : QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(ink);
    paintCentredLettering(painter, rect.center(), text);
}

/// One pixel for a square, scaled to the board. Pieces are left uncovered.
void paintTilesAsPixels(QPainter& painter, const Board& board, const Geometry& geometry,
                        const TileSource& source) {
    const QRect visible = geometry.visibleSquares();
    QImage image(visible.size(), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* const line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const Square square{visible.top() + y, visible.left() + x};
            line[x] = board.at(square) == letter::empty ? source.colourOf(square) : 0;
        }
    }
    painter.drawImage(geometry.rectOf(visible), image);
}

QRectF tileRect(const QRectF& square, bool isBadge, bool isLow) {
    const double size = square.width();
    if (isBadge) {
        const double side = std::min(size * 0.55, 10 + size * 0.18);
        const double margin = size * 0.03;
        return {square.right() - side - margin,
                isLow ? square.bottom() - side - margin : square.top() + margin, side, side};
    }
    const double inset = size < smallestWithGaps ? 0 : std::round(size * 0.16 - 2);
    return square.adjusted(inset, inset, -inset, -inset);
}

/// Draws each different tile only once, since there can be thousands in a frame.
class TileSprites {
public:
    explicit TileSprites(const Geometry& geometry) : geometry_(geometry) {}

    const QImage& of(const Tile& tile, bool isBadge) {
        QImage& sprite = sprites_[{tile.text, tile.fill.rgba(), tile.border, isBadge, tile.isLow}];
        if (sprite.isNull()) {
            const double size = geometry_.squareSize;
            const int pixels = qRound(size * geometry_.pixelRatio);
            sprite = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
            sprite.setDevicePixelRatio(geometry_.pixelRatio);
            sprite.fill(Qt::transparent);
            QPainter painter(&sprite);
            Tile shown = tile;
            if (isBadge) {
                shown.fill.setAlpha(255); // what lies under it would spoil its small text
            }
            paintTile(painter, tileRect({0, 0, size, size}, isBadge, tile.isLow), shown);
        }
        return sprite;
    }

private:
    const Geometry& geometry_;
    std::map<std::tuple<QString, QRgb, Tile::Border, bool, bool>, QImage> sprites_;
};

} // namespace

Tile unprovedTile(const QString& value, bool isPending) {
    const QColor fill(255, 255, 255, value.isEmpty() ? 50 : 90);
    return value.isEmpty() && isPending ? Tile{"…", fill}
                                        : Tile{value + "?", fill, Tile::Border::Dashed};
}

void paintTile(QPainter& painter, const QRectF& rect, const Tile& tile) {
    const QColor ink = inkOn(tile.fill);
    const double radius = rect.height() * 0.2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tile.fill);
    painter.drawRoundedRect(rect, radius, radius);
    if (tile.border != Tile::Border::None) {
        const double width = std::clamp(rect.height() / 28, 1.0, 2.0);
        const bool isRing = tile.border == Tile::Border::Ring;
        const double inset = isRing ? width * 2 : width / 2;
        painter.setPen(QPen(ink, width, isRing ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius - inset / 2,
                                radius - inset / 2);
    }
    if (!tile.text.isEmpty()) {
        paintTileText(painter, rect, tile.text, ink);
    }
}

void paintTiles(QPainter& painter, const Board& board, const Geometry& geometry,
                const TileSource& source) {
    const QRect visible = geometry.visibleSquares();
    if (visible.isEmpty()) {
        return;
    }
    if (geometry.squareSize < smallestWithText) {
        paintTilesAsPixels(painter, board, geometry, source);
        return;
    }
    TileSprites sprites(geometry);
    for (int row = visible.top(); row <= visible.bottom(); ++row) {
        for (Square square{row, visible.left()}; square.column <= visible.right();
             ++square.column) {
            if (const std::optional<Tile> tile = source.tileOf(square)) {
                const bool isBadge =
                    tile->isBadge || (board.exists(square) && board.at(square) != letter::empty);
                painter.drawImage(geometry.rectOf(square), sprites.of(*tile, isBadge));
            }
        }
    }
}

} // namespace caracole
