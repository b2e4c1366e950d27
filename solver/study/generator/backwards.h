#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"

namespace caracole::generator {

/// The same men and holes, rearranged by taking back captures at random. Where every move must
/// take, such a board is likely to have a solution. Only the solver can tell.
Board playedBackwards(const Puzzle& puzzle, Random& random);

} // namespace caracole::generator
