#pragma once

#include "solver/puzzles/tour/cycle/alternator.h"

namespace caracole::tour {

/// Turns a cover's paths into cycles. A node is a loose end if it has one edge, or none although
/// it is required.
class LooseEnds {
public:
    LooseEnds(Alternator& alternator, SearchContext& context);

    bool isLoose(int node) const {
        return cover_.degree(node) == 1 || (cover_.degree(node) == 0 && cover_.isRequired(node));
    }

    /// Remembers a node for `tieAll`, if it is loose.
    void note(int node);

    /// Gives a loose end another edge at no loss: from a node with room, which may become loose in
    /// its turn, or from another loose end. Returns that node, or `none`.
    int tie(int end, int reach);

    /// Ties up every end that was noted, dropping the nodes at which that fails. Returns false,
    /// with ends left loose, if a required node is stuck or the cover shrinks below `leastSize`.
    bool tieAll(int reach, int leastSize);

private:
    bool canLetGo(int node) const { return cover_.degree(node) == 1 && !cover_.isRequired(node); }
    bool tieOrDrop(int end, int reach, int farthestReach);
    bool tieAtALoss(int end);
    bool drop(int end);

    Alternator& alternator_;
    Cover& cover_;
    Vector<int> waiting_;
    Vector<int> postponed_;
    /// A dropped node is not taken up again in the same `tieAll`, which therefore ends.
    Vector<bool> isDropped_;
    Vector<int> dropped_;
};

} // namespace caracole::tour
