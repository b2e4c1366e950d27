#include "solver/puzzles/tour/cycle/alternator.h"

namespace caracole::tour {

void Alternator::clear() {
    queue_.clear();
    next_ = 0;
    if (++search_ == 0) {
        std::ranges::fill(visits_, Visit{});
        search_ = 1;
    }
}

void Alternator::addSource(int node) {
    visits_[node] = {search_, node, none};
    queue_.push_back(node);
}

void Alternator::flipPathTo(int goal) {
    // Each edge goes in only after the next one has come out, so that no node ever holds three.
    const int source = visits_[goal].source;
    int toAdd = none;
    for (int node = goal; node != source;) {
        const int edge = visits_[node].edge;
        if (cover_.has(edge)) {
            cover_.flip(edge);
            if (toAdd != none) {
                cover_.flip(toAdd);
            }
        } else {
            toAdd = edge;
        }
        node = cover_.graph().ends(edge).opposite(node);
    }
    cover_.flip(toAdd);
    visits_[source].edge = spent;
}

} // namespace caracole::tour
