#pragma once

#include "solver/puzzles/tour/cycle/cover.h"

/// Deductions that look at the whole graph. Each returns false if it meets a contradiction.
namespace caracole::tour {

/// Rules out every node that lies in no block of `target` nodes or more that has all those
/// required.
bool confineToBlocks(const Graph& graph, Choices& choices, int target, SearchContext& context);

/// For a largest cover in a graph with sides, when the cycle must be as large: decides every edge
/// and node on which all such covers agree.
bool fixCommonParts(const Cover& cover, Choices& choices, SearchContext& context);

} // namespace caracole::tour
