#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/outcome.h"

/// What a finished attempt earns. See docs/playing.md.
namespace caracole {

constexpr int mostStars = 3;

enum class Help {
    None,
    Some,  ///< a hint, or a sight of the answer
    Shown, ///< the end of the solution was played for them
};

/// From one to `mostStars`. While the search of the `whole` puzzle goes on, it can only be too few.
int starsFor(const Puzzle& puzzle, int length, const Outcome& whole, Help help);

} // namespace caracole
