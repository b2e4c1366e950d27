#pragma once

#include "app/render/board_theme.h"
#include "app/render/geometry.h"

#include <vector>

class QPainter;

namespace caracole {

/// The chequer fades as squares shrink: small ones would shimmer, and drown a route.
QColor darkSquareAt(const Geometry& geometry, const BoardTheme& theme);

/// The stretches of each visible row that have no hole.
std::vector<QRectF> solidRuns(const Board& board, const Geometry& geometry);

/// A faint grain of dots that runs on under the board, so that holes read as holes and not as
/// squares of a third colour. A flat theme has none, and leaves the ground as it is.
void paintBackdrop(QPainter& painter, const QRectF& rect, const BoardTheme& theme);

/// The board's visible squares, with an edge and a shadow that follow its holes.
void paintSquares(QPainter& painter, const Board& board, const Geometry& geometry,
                  const BoardTheme& theme);

/// Files and ranks beside the board, or along the viewport's sides when the board runs past them.
void paintCoordinates(QPainter& painter, const Geometry& geometry, const BoardTheme& theme);

/// The room that the coordinates need around a board.
double coordinateMargin(const Board& board, const QRectF& viewport);
/// The whole board as a printed diagram, all in vectors: an outline with no shadow, and hatching in
/// the holes, which on white paper would pass for light squares.
void paintFlatSquares(QPainter& painter, const Board& board, const Geometry& geometry,
                      const BoardTheme& theme);

} // namespace caracole
