#pragma once

#include "app/render/geometry.h"

#include <QColor>
#include <QString>

#include <functional>
#include <optional>

class QPainter;

namespace caracole {

/// A value as it is drawn on a square.
struct Tile {
    enum class Border {
        None,
        Dashed, ///< not proved
        Ring,   ///< where the values are measured from
    };

    QString text;
    QColor fill;
    Border border = Border::None;
};

void paintTile(QPainter& painter, const QRectF& rect, const Tile& tile);

/// The values of a board's squares. Each function gives nothing for a square that has none.
struct TileSource {
    std::function<std::optional<Tile>(Square)> tileOf;
    /// For squares too small for text. There can be a million, so it is asked for no more.
    std::function<QRgb(Square)> colourOf;
};

/// Covers the visible squares with their tiles. One with a piece on it gets a badge instead.
void paintTiles(QPainter& painter, const Board& board, const Geometry& geometry,
                const TileSource& source);

} // namespace caracole
