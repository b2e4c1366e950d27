#pragma once

#include "app/render/board_theme.h"
#include "app/render/geometry.h"
#include "solver/model/symmetry.h"

class QPainter;
class QRegion;

/// What only the person who paints a board sees on it.
namespace caracole {

/// Shows where squares could be, and how far the board reaches.
void paintHoleGrid(QPainter& painter, const Board& board, const Geometry& geometry,
                   const BoardTheme& theme);
/// The mirror's line, or the pivot of a turn with a spoke to each part.
void paintAxes(QPainter& painter, Symmetry symmetry, const Geometry& geometry,
               const QColor& colour);
void paintSelection(QPainter& painter, const QRegion& area, const Geometry& geometry,
                    const QColor& colour);

} // namespace caracole
