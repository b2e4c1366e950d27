#pragma once

#include "solver/puzzles/tour/bounds.h"
#include "solver/puzzles/tour/partition.h"

/// Hands bounds to the context, each with its explanation. The context keeps the first reason for
/// a bound, so the simplest are given first.
namespace caracole::tour {

/// Counts the light and dark squares of the whole board.
void proveColourBound(const Terrain& terrain, SearchContext& context);

/// No route leaves the part of the board on which it begins.
void proveSplitBound(const Partition& partition, SearchContext& context);

void proveLastOutOfReach(const Terrain& terrain, SearchContext& context);

/// For a closed tour on which no route can close.
void proveNoCycle(const Terrain& terrain, SearchContext& context);

/// `mainBlock` is where the longest routes lie, and `crowded` is as in `Leg`.
void proveBounds(Bounds bounds, int mainBlock, std::span<const int> crowded,
                 const Partition& partition, SearchContext& context);

} // namespace caracole::tour
