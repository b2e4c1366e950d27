#pragma once

#include "solver/puzzles/tour/partition.h"

namespace caracole::tour {

/// Some nodes of a block, on any one of which a path may end.
struct EndGroup {
    /// They are all on this side.
    int side = 0;
    /// From each, the route goes on outside the block for this many squares.
    int tail = 0;
    /// As `Blocks::indexIn` numbers them.
    Vector<int> nodes;
};

/// A block alone, its nodes numbered by `Blocks::indexIn`.
Graph graphOf(int block, const Partition& partition, SearchContext& context);

/// The cycles within a block that begin as the route must.
CycleProblem cyclesIn(int block, const Partition& partition, SearchContext& context);

/// The paths within a block from one group to another, closed into cycles by a chain of extra
/// nodes. The chain's two ends are each joined to a whole group, and its nodes are numbered last.
CycleProblem pathsIn(int block, const EndGroup& from, const EndGroup& to,
                     const Partition& partition, SearchContext& context);

/// Renumbers nodes of either problem as the terrain's, and leaves out the extra ones.
Vector<int> nodesOf(Vector<int> nodes, int block, const Partition& partition,
                    SearchContext& context);

/// The same for a cycle. One from `pathsIn` becomes its path, beginning in the first group.
Vector<int> routeOf(std::span<const int> cycle, int block, const Partition& partition,
                    SearchContext& context);

} // namespace caracole::tour
