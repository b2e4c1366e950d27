#include "solver/puzzles/tour/cycle/alternator.h"

#include <utility>

namespace caracole::tour {

void Alternator::restartFrom(std::span<const int> sources) {
    queue_.assign(sources.begin(), sources.end());
    next_ = 0;
    if (++search_ == 0) {
        std::ranges::fill(visits_, Visit{});
        search_ = 1;
    }
    for (const int node : sources) {
        visits_[node] = {search_, none};
    }
}

void Alternator::flipPathTo(int goal) {
    // Each edge goes in only after the next one has come out, so that no node ever holds three.
    int toAdd = none;
    const auto addWaitingEdge = [&] {
        if (toAdd != none) {
            cover_.flip(std::exchange(toAdd, none));
        }
    };
    for (int node = goal; visits_[node].edge != none;) {
        const int edge = visits_[node].edge;
        if (cover_.has(edge)) {
            cover_.flip(edge);
            addWaitingEdge();
        } else {
            addWaitingEdge();
            toAdd = edge;
        }
        node = cover_.graph().ends(edge).opposite(node);
    }
    addWaitingEdge();
}

} // namespace caracole::tour
