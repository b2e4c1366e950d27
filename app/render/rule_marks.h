#pragma once

#include "app/render/board_theme.h"
#include "app/render/geometry.h"
#include "app/render/scene.h"

#include <map>
#include <vector>

class QPainter;

/// What the rules know of a position, though its men do not show it.
namespace caracole {

/// By `Board::index`. Empty where the scene shows none.
std::vector<bool> guardedSquaresOf(const Scene& scene);
/// A cross, so that it does not rely on its colour.
void paintGuardCross(QPainter& painter, QPointF centre, double squareSize, const BoardTheme& theme);
void paintGuardedSquares(QPainter& painter, const Scene& scene, const Geometry& geometry,
                         const BoardTheme& theme);

/// For the man on each square, where a man has only so many.
std::map<Square, int> movesLeftIn(const Scene& scene);
/// A pip for each move, which is hollow once it is spent.
void paintMovesLeft(QPainter& painter, const Scene& scene, const Geometry& geometry,
                    const BoardTheme& theme);

/// From the attacker to the king, once a route has given check.
std::optional<Move> checkIn(const Scene& scene);
void paintCheck(QPainter& painter, const Scene& scene, const Geometry& geometry,
                const BoardTheme& theme);

/// The last man to be taken on each square, once the route is finished.
std::map<Square, char> takenMenOf(const Scene& scene);
void paintTakenMen(QPainter& painter, const Scene& scene, const Geometry& geometry,
                   const BoardTheme& theme);

} // namespace caracole
