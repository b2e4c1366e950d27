#pragma once

#include "app/control/player.h"
#include "app/render/board_theme.h"
#include "app/render/geometry.h"

class QPainter;

namespace caracole {

/// The piece in hand, its legal moves, and the hint on show. `isOverNumbers` keeps the middle of
/// each square clear.
void paintPlayMarks(QPainter& painter, const Player& player, const Geometry& geometry,
                    const BoardTheme& theme, bool isOverNumbers);

/// A piece under the pointer, and its ghost on the square that it came from.
void paintCarriedPiece(QPainter& painter, const Scene& scene, Square from, QPointF pointer,
                       const Geometry& geometry, const BoardTheme& theme);

} // namespace caracole
