#pragma once

#include "app/graph/untangling/network.h"
#include "app/graph/untangling/plane.h"
#include "solver/search/random.h"

#include <optional>
#include <vector>

/// The steps that draw one connected graph. docs/developers/studies.md tells how they fit together.
namespace caracole::untangling {

/// The best of several attempts, centred and upright. `onBoard` is where the squares lie.
Drawing bestDrawing(const Network& network, const Drawing& onBoard);

/// A tree as a straight line with spurs at right angles, if it has that shape.
std::optional<Drawing> combDrawing(const Network& network);

/// Stress majorization: brings every two nodes towards their distance in the graph.
void relaxStress(const Network& network, Drawing& drawing);

/// For each node, its neighbours in the order in which a drawing with no crossing has them around
/// it.
using Embedding = std::vector<std::vector<int>>;

/// Nothing if the graph is not planar. Where there is a choice, the order of the edges decides.
std::optional<Embedding> planarEmbedding(int nodeCount, const std::vector<GraphEdge>& edges);

/// Cramped drawings with no crossing, each with another face outside. None unless it is planar.
std::vector<Drawing> planarDrawings(const Network& network, int most, Random& random);

/// Lessens stress further while it clears nodes off each other and off edges, and undoes crossings
/// that are not worth `crossingCost`. Returns the cost of the result: less is better.
double polish(const Network& network, Drawing& drawing, double crossingCost, Random& random);

/// For a graph too dense to polish: only pushes apart nodes that overlap.
void separateNodes(const Network& network, Drawing& drawing);

/// Centres a drawing, and turns it so that its edges, its length or its symmetry follow an axis.
void setUpright(const Network& network, Drawing& drawing);

} // namespace caracole::untangling
