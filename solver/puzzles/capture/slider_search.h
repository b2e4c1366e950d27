#pragma once

#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/walker.h"

namespace caracole::capture {

/// Solves the puzzle with pawns that stand in the way until they are taken. Every pawn must be
/// within reach.
void searchCaptureOrders(const Field& field, const Legs& legs, Walker& walker,
                         SearchContext& context);

} // namespace caracole::capture
