#pragma once

#include "app/widgets/overlays/tiles.h"
#include "solver/model/puzzle.h"
#include "solver/study/maps/what_if_table.h"

/// How the what-if map shows and tells a hole's effect.
namespace caracole {

/// `isPending` tells a square that is still to be searched from one that was given up.
Tile tileOfEffect(const HoleEffect& effect, bool isPending);
QColor colourOfEffect(const HoleEffect& effect);
Message describeEffect(const HoleEffect& effect, bool isPending, const Puzzle& puzzle);

} // namespace caracole
