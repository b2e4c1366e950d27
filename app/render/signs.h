#pragma once

#include "app/render/board_theme.h"
#include "app/render/geometry.h"
#include "app/render/scene.h"

#include <optional>

class QPainter;
class QRectF;

/// What is written on squares: clues and marks. A sign fills its square, and steps into a corner
/// when something else needs the middle.
namespace caracole {

/// The number that the puzzle gives to a square. Among clues, a painted first square is number 1.
std::optional<int> givenNumberOn(const Scene& scene, Square square);

/// Dark on a square plate, where a route's own numbers are light on round tags.
void paintClue(QPainter& painter, const QRectF& square, int number, const BoardTheme& theme);

enum class SignLayer { UnderMen, OverMen };

/// The signs of one square, wherever that is drawn.
void paintSignsOf(QPainter& painter, const Scene& scene, Square square, const QRectF& rect,
                  const BoardTheme& theme, SignLayer layer);
/// Those of the whole board, and among clues the number of the square that the piece hides.
void paintSigns(QPainter& painter, const Scene& scene, const Geometry& geometry,
                const BoardTheme& theme, SignLayer layer);

} // namespace caracole
