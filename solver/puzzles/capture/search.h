#pragma once

#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/walker.h"
#include "solver/search/context.h"
#include "solver/search/state_space.h"

#include <memory>

namespace caracole::capture {

void search(const SearchStart& position, SearchContext& context);

/// A state is the piece's cell and the pawns that are left. Null if there are too many pawns.
std::unique_ptr<StateSpace> stateSpace(const SearchStart& start, SearchContext& context);

/// Solves the puzzle for a rook, bishop or queen and two pawns or more, all within reach.
void searchWithSlider(const Field& field, Legs legs, Walker& walker, SearchContext& context);

} // namespace caracole::capture
