#pragma once

#include "solver/puzzles/tour/bounds.h"
#include "solver/puzzles/tour/partition.h"
#include "solver/search/random.h"

#include <functional>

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

/// The search for a route's best stretch within one block. Its length includes the tails by which
/// the route goes on from its ends.
///
/// The paths are split into cases by the side and the tail of each end. Within a case the tails
/// and the parity are fixed, so each case is a plain `CycleProblem`.
class Leg {
public:
    enum class Shape {
        Cycle,
        FromTop,  ///< a path of two nodes or more from the block's top
        Anywhere, ///< any path of two nodes or more
    };

    /// A path has no cases until `setTails`.
    Leg(Shape shape, int block, const Partition& partition, SearchContext& context);

    /// Takes a tail for each node, as `Blocks::indexIn` numbers them. If they differ from the last
    /// ones, the search begins afresh.
    void setTails(Vector<int> tails);

    /// In place of tails: a path from the top must end on this node.
    void endOn(int node);

    /// Works on the most promising cases, seeking only lengths above `floor`. Each round may take
    /// several times as long as the one before. It calls `onNews` at each better route or bound.
    void improve(int round, int floor, const std::function<void()>& onNews);

    /// The best stretch so far, in the terrain's nodes. It is empty until one is found.
    std::span<const int> route() const { return route_; }
    int block() const { return block_; }
    int length() const { return length_; }
    Bounds bounds() const;
    /// The nodes that `Argument::Crowding` is about.
    std::span<const int> crowded() const { return crowded_; }

private:
    struct Case {
        /// The groups of the two ends, or `none` for a cycle.
        int from = none;
        int to = none;
        Bounds bounds{};
        bool hasFlowBound = false;
        bool hasHadTurn = false;
    };

    std::array<int, 2> countSides() const;
    void groupEnds();
    void addCase(int from, int to, std::array<int, 2> sideCounts);
    void boundAllCases();
    int tailsOf(const Case& one) const;
    int toBeat() const { return std::max(floor_, length_); }
    Case* mostPromising();
    void workOn(Case& one, int level, const std::function<void()>& onNews);

    Shape shape_;
    int block_;
    const Partition& partition_;
    SearchContext& context_;
    Random random_;
    Vector<int> tails_;
    Vector<EndGroup> groups_;
    Vector<Case> cases_;
    Vector<int> route_;
    int length_ = 0;
    int floor_ = 0;
    Vector<int> crowded_;
    int crowdedBound_ = 0;
};

} // namespace caracole::tour
