#pragma once

#include "solver/puzzles/tour/cycle/cover.h"

namespace caracole::tour {

/// For a largest cover in a graph with sides, when the cycle must be as large: decides every edge
/// and node on which all such covers agree. Returns false on a contradiction.
bool fixCommonParts(const Cover& cover, Choices& choices, SearchContext& context);

} // namespace caracole::tour
