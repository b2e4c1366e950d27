#pragma once

#include "solver/puzzles/tour/cycle/alternator.h"
#include "solver/puzzles/tour/cycle/cover.h"

namespace caracole::tour {

/// Brings a new cover to full size or near it, by the methods that suit a large shortfall.
void fillQuickly(Cover& cover, SearchContext& context);

/// Enlarges the cover, and gives the required nodes two edges each.
///
/// With sides this is a maximum flow: no cycle that obeys the choices is longer than the cover's
/// size, and a result of false proves that there is none. Without sides it proves nothing, and
/// always returns true.
bool maximise(Alternator& alternator);

/// The size of the largest cover of a graph with sides. No path has more edges.
int largestCoverSize(const Graph& graph, SearchContext& context);

/// For a largest cover in a graph with sides: nodes that cannot all have two edges, because they
/// share too few neighbours.
Vector<int> crowdedNodes(Alternator& alternator, SearchContext& context);

/// Makes a cover as large as it can be, in a graph with sides. Where many edges are lacking, this
/// is far faster than finding one alternating path after another.
void pushAndRelabel(Cover& cover, SearchContext& context);

} // namespace caracole::tour
