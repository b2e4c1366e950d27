// Take the nodes that alternating paths reach from those with room on one side. They are the inside
// of a minimum cut, so any other cover is smaller by one for each edge across the cut on which it
// differs, and by two for each full node of the cut that it leaves out.
//
// The open edges that do not cross the cut connect the nodes into regions. A cycle has no loose
// end, and flips within a region keep the parity of its loose ends. So every odd region needs a
// flip across the cut, and one flip serves at most two of them.

#include "solver/puzzles/tour/cycle/parity_bound.h"

namespace caracole::tour {

ParityBound::ParityBound(int side, Alternator& alternator, SearchContext& context)
    : side_(side), cover_(alternator.cover()), graph_(cover_.graph()), context_(context),
      isInside_(graph_.size(), false, context.memory()), regions_(graph_.size(), context.memory()),
      isOdd_(graph_.size(), false, context.memory()) {
    alternator.restartFrom(cover_.nodesWithRoom(side));
    alternator.findGoal(noNode, noNode);
    for (int node = 0; node < graph_.size(); ++node) {
        isInside_[node] = alternator.hasEntered(node);
    }
    for (int edge = 0; edge < graph_.edgeCount(); ++edge) {
        context.poll();
        if (const Edge ends = graph_.ends(edge); cover_.isFree(edge) && !crossesCut(ends)) {
            regions_.unite(ends.one, ends.other);
        }
    }
    for (int node = 0; node < graph_.size(); ++node) {
        if (cover_.degree(node) == 1) {
            oddCount_ += isOdd(node) ? -1 : 1;
            isOdd_[regions_.find(node)].flip();
        }
    }
}

bool ParityBound::fixForBound(Choices& choices) {
    for (int edge = 0; edge < graph_.edgeCount(); ++edge) {
        context_.poll();
        const Edge ends = graph_.ends(edge);
        if (crossesCut(ends) && !(isOdd(ends.one) && isOdd(ends.other)) &&
            !choices.decideEdge(edge, cover_.has(edge) ? State::In : State::Out)) {
            return false;
        }
    }
    for (int node = 0; node < graph_.size(); ++node) {
        const bool isOfTheCut = isInside_[node] != (graph_.side(node) == side_);
        if (isOfTheCut && cover_.degree(node) == 2 && !choices.decideNode(node, State::In)) {
            return false;
        }
    }
    return true;
}

} // namespace caracole::tour
