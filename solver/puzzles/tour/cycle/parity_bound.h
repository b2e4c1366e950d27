#pragma once

#include "solver/engines/disjoint_sets.h"
#include "solver/puzzles/tour/cycle/alternator.h"

namespace caracole::tour {

/// Sharpens the flow bound by parity. It needs a largest cover in a graph with sides.
class ParityBound {
public:
    /// Each side gives a bound of its own.
    ParityBound(int side, Alternator& alternator, SearchContext& context);

    /// No cycle that obeys the choices is longer.
    int length() const { return cover_.size() - oddCount_ / 2; }

    /// Decides what holds for every cycle of that `length`. False on a contradiction.
    bool fixForBound(Choices& choices);

private:
    bool crossesCut(Edge ends) const { return isInside_[ends.one] != isInside_[ends.other]; }
    bool isOdd(int node) { return isOdd_[regions_.find(node)]; }

    int side_;
    const Cover& cover_;
    const Graph& graph_;
    SearchContext& context_;
    Vector<bool> isInside_;
    DisjointSets regions_;
    Vector<bool> isOdd_;
    int oddCount_ = 0;
};

} // namespace caracole::tour
