#pragma once

#include "app/render/board_theme.h"
#include "app/render/geometry.h"
#include "app/render/scene.h"
#include "solver/model/puzzle.h"

class QPainter;

namespace caracole {

/// The puzzle's starting position. The puzzle must outlive the scene.
Scene sceneOf(const Puzzle& puzzle);

/// Adds one step's picture to the scene of a bare puzzle. `start` is the board before `best`,
/// which is null where there is no solution.
void illustrate(Scene& scene, const Illustration& picture, const Board* start,
                const Solution* best);

/// The one painter of boards: the window, the thumbnails and every export call it, from any thread.
void paintScene(QPainter& painter, const Scene& scene, const Geometry& geometry,
                const BoardTheme& theme);

} // namespace caracole
