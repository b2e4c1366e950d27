#pragma once

#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/walker.h"

namespace caracole::capture {

/// Solves the puzzle for a rook, bishop or queen and more pawns than the subset table takes at
/// once. Every pawn must be within reach.
void searchWithSlider(const Field& field, const Legs& legs, Walker& walker, SearchContext& context);

} // namespace caracole::capture
