#pragma once

#include "app/render/board_theme.h"
#include "app/render/geometry.h"

class QPainter;

namespace caracole {

/// The whole board as a printed diagram, all in vectors: an outline with no shadow, and hatching in
/// the holes, which on white paper would pass for light squares.
void paintFlatSquares(QPainter& painter, const Board& board, const Geometry& geometry,
                      const BoardTheme& theme);

} // namespace caracole
