#pragma once

#include "app/render/board_theme.h"
#include "app/render/geometry.h"

class QPainter;

namespace caracole {

/// The board's visible squares, with an edge and a shadow that follow its holes.
void paintSquares(QPainter& painter, const Board& board, const Geometry& geometry,
                  const BoardTheme& theme);

/// Files and ranks beside the board, or along the viewport's sides when the board runs past them.
void paintCoordinates(QPainter& painter, const Geometry& geometry, const BoardTheme& theme);

/// The room that the coordinates need around a board.
double coordinateMargin(const Board& board);

} // namespace caracole
