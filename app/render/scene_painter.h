#pragma once

#include "app/render/board_theme.h"
#include "app/render/geometry.h"
#include "app/render/scene.h"
#include "solver/model/puzzle.h"

class QPainter;

namespace caracole {

/// The puzzle's starting position. The puzzle must outlive the scene.
Scene sceneOf(const Puzzle& puzzle);

/// The one painter of boards: the window, the thumbnails and every export call it, from any thread.
void paintScene(QPainter& painter, const Scene& scene, const Geometry& geometry,
                const BoardTheme& theme);

} // namespace caracole
