#pragma once

#include "solver/model/puzzle.h"

#include <optional>

namespace caracole::tour {

/// The longest route that begins with `played`, by trying every one. Unset if there is none. It
/// shares nothing with the search, and suits boards of up to about 25 squares.
std::optional<int> longestByBruteForce(const Puzzle& puzzle, const Solution& played = {});

} // namespace caracole::tour
