#pragma once

#include "solver/puzzles/tour/cycle/cover.h"

namespace caracole::tour {

/// The cycles of a cover at one moment. Its paths are left out.
class Cycles {
public:
    Cycles(const Cover& cover, SearchContext& context);

    int count() const { return static_cast<int>(starts_.size()) - 1; }
    /// In the order in which the cycle passes them.
    std::span<const int> nodes(int cycle) const {
        return {order_.data() + starts_[cycle], order_.data() + starts_[cycle + 1]};
    }
    int length(int cycle) const { return starts_[cycle + 1] - starts_[cycle]; }
    /// The cycle through a node, or `none`.
    int of(int node) const { return std::max(cycleOf_[node], none); }
    /// `none` if there is no cycle.
    int longest() const { return longest_; }
    /// The nodes of a cycle from which an open edge leaves it.
    Vector<int> doors(int cycle) const;

    /// Offers the longest cycle that solves the problem.
    void offerBest(const CycleProblem& problem, CycleRecord& record) const;

private:
    void trace(int start);

    const Cover& cover_;
    SearchContext& context_;
    Vector<int> order_;
    Vector<int> starts_;
    Vector<int> cycleOf_;
    int longest_ = none;
};

/// Joins cycles wherever an edge of each and two edges between them form a square, by exchanging
/// the one pair for the other. No node's degree changes.
void joinAtSquares(Cover& cover, SearchContext& context);

} // namespace caracole::tour
