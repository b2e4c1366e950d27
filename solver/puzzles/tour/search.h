#pragma once

#include "solver/puzzles/tour/partition.h"
#include "solver/puzzles/tour/terrain.h"
#include "solver/search/context.h"

namespace caracole::tour {

void search(const SearchStart& position, SearchContext& context);

void searchUncrossed(const SearchStart& position, SearchContext& context);

/// Bounds a tour by the same one without its clues or, if it has none, free to cross itself, in at
/// most so much work. Returns whether more work would tell no more.
bool boundBySimplerTour(const SearchStart& position, std::int64_t work, SearchContext& context);

/// Offers a route in linear time, whenever there is one at all.
void offerFirstRoute(const Terrain& terrain, SearchContext& context);

/// Finds and proves the longest closed route.
void searchClosed(const Partition& partition, SearchContext& context);

/// Finds and proves the longest route to a last square that the first can reach.
void searchBetween(const Partition& partition, SearchContext& context);

/// Finds and proves the longest open route.
void searchOpen(const Partition& partition, SearchContext& context);

} // namespace caracole::tour
