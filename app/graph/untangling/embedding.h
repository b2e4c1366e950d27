#pragma once

#include "app/graph/square_graph.h"

#include <optional>
#include <vector>

namespace caracole::untangling {

/// For each node, its neighbours in the order in which a drawing with no crossing has them around
/// it.
using Embedding = std::vector<std::vector<int>>;

/// Nothing if the graph is not planar. Where there is a choice, the order of the edges decides.
std::optional<Embedding> planarEmbedding(int nodeCount, const std::vector<GraphEdge>& edges);

} // namespace caracole::untangling
