#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"

#include <optional>

namespace caracole::capture {

/// The fewest moves of a solution that begins with `played`, by breadth-first search over every
/// (square, pawns left). It shares no code with the searches.
std::optional<int> bruteForce(const Puzzle& puzzle, const Solution& played = {});

/// A small board with holes and blockers, open or closed, for one of these pieces.
Puzzle randomPuzzle(Random& random, const std::vector<std::string>& pieces, int mostPawns);

/// A square board with nothing but pawns on it, open or closed.
Puzzle openField(Random& random, int side, int pawns, const std::string& piece);

} // namespace caracole::capture
