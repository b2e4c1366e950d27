#pragma once

#include "solver/puzzles/tour/cycle/cycles.h"

namespace caracole::tour {

/// Follows a cover's paths and cycles as edges come and go, in logarithmic time each. Every strand
/// is a splay tree of its nodes in order, which can be reversed lazily (Sleator and Tarjan, 1985).
class Strands {
public:
    Strands(int size, const Cycles& cycles, SearchContext& context);

    int cycleCount() const { return cycleCount_; }
    bool areTogether(int one, int other);

    /// Both nodes must be ends of paths.
    void link(Edge edge);
    void cut(Edge edge);

private:
    struct Knot {
        int parent = none;
        std::array<int, 2> children{none, none};
        int size = 1;
        /// The subtree is to be read backwards.
        bool isReversed = false;
        /// At a root: an edge joins the strand's last node to its first.
        bool isCycle = false;
    };

    int build(std::span<const int> nodes, int parent);
    int sizeOf(int node) const { return node == none ? 0 : knots_[node].size; }
    int branchOf(int node) const { return knots_[knots_[node].parent].children[1] == node ? 1 : 0; }
    void attach(int parent, int branch, int child);
    void applyReversal(int node);
    void rotate(int node);
    void splay(int node);
    int positionOf(int node);
    void makeOutermost(int end, int branch);

    SearchContext& context_;
    Vector<Knot> knots_;
    Vector<int> ancestors_;
    int cycleCount_;
};

} // namespace caracole::tour
