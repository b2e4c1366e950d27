#pragma once

#include "app/render/geometry.h"
#include "app/render/scene.h"

#include <QLineF>

namespace caracole {

/// How many of the latest moves keep their arrows. Several pieces would soon bury a small board.
int trailLength(const Scene& scene);

/// The line of a move's arrow, counted from 0: between the squares' centres, or to the right of
/// that where another arrow comes the opposite way.
QLineF laneOf(const Scene& scene, const Geometry& geometry, int move);

} // namespace caracole
