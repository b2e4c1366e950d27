#pragma once

#include "solver/puzzles/swap/distances.h"

namespace caracole::swapping {

/// The cheapest way to give each piece of one kind a target of its own, kept up to date as the
/// pieces move. It is the Hungarian method, one augmenting path for each piece that has moved.
class Assignment {
public:
    /// The pieces begin on the targets.
    Assignment(std::span<const int> targets, Distances& distances, SearchContext& context);
    /// The same with a table of distances for each target. No two targets are the same node.
    Assignment(std::span<const int> targets, std::vector<const int*> distances,
               SearchContext& context);

    /// Takes the pieces' nodes in ascending order.
    void arrange(std::span<const int> nodes);

    /// The sum of the distances from the pieces to their targets.
    int cost() const { return cost_; }
    /// What the cost would be after a single move.
    int costAfter(Step move);
    /// The node of the piece that is bound for the n-th target.
    int nodeFor(int target) const { return nodes_[target]; }
    int targetOf(int node) const;
    int priceOf(int target) const { return prices_[target]; }
    /// A distance less the target's price. Each piece's own target gives its least.
    int pricedDistance(int node, int target) const {
        return distances_[target][node] - prices_[target];
    }

private:
    static constexpr int noTarget = -1;

    int size() const { return static_cast<int>(nodes_.size()); }

    void findDetours(int vacant, int limit);
    void replace(int from, int to);

    SearchContext* context_;
    std::vector<const int*> distances_;
    /// By target: the piece's node, and the dual value that proves the assignment cheapest.
    std::vector<int> nodes_;
    std::vector<int> prices_;
    int cost_ = 0;

    /// With the piece of `vacant_` gone: what it costs to free each target instead, by sending its
    /// piece on to `onward_`, that one's piece further, and so on to `vacant_`.
    int vacant_ = noTarget;
    std::vector<int> detours_;
    std::vector<int> onward_;

    std::vector<int> ascending_;
    std::vector<int> unsettled_;
    std::vector<int> ownDistances_;
    std::vector<int> left_;
    std::vector<int> entered_;
};

} // namespace caracole::swapping
