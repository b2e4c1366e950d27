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
        Ring,   ///< singled out: an origin, or a best start
    };

    QString text;
    QColor fill;
    Border border = Border::None;
    /// It keeps to a corner, since something is written on its square.
    bool isBadge = false;
    /// As a badge it takes the lower corner, since a clue has the upper one.
    bool isLow = false;
};

/// The fills that mean the same in every map.
namespace tileFill {
constexpr QColor success(0x1d, 0x7a, 0x4a);
constexpr QColor impossible(0x33, 0x28, 0x2a);
constexpr QColor plain(251, 248, 241, 110);
} // namespace tileFill

/// For the best value so far, which may be empty. `isPending` tells a square that is still to be
/// searched from one that was given up.
Tile unprovedTile(const QString& value, bool isPending);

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
