#include "solver/puzzles/capture/sliders/bottlenecks.h"

#include "solver/puzzles/capture/sliders/matching.h"

#include <algorithm>

namespace caracole::capture {

bool Bottlenecks::forbidPath(const Matching& matching, Matching::Weight slack, int first, int last,
                             int stopsLeft) {
    std::ranges::fill(numbers_, 0);
    numbers_[first] = numbered_ = 1;
    return lowestReach(matching, slack, last, first) != 1 || numbered_ < stopsLeft;
}

/// The lowest number that the search from here meets, or 0 if it finds a bottleneck.
int Bottlenecks::lowestReach(const Matching& matching, Matching::Weight slack, int stop,
                             int parent) {
    context_->poll(1 + std::ssize(matching.arcs(stop)) / 8);
    int lowest = numbers_[stop] = ++numbered_;
    freeLinks_[stop] = 0;
    for (const Matching::Arc& arc : matching.arcs(stop)) {
        if (matching.isGone(arc.to)) {
            continue;
        }
        const Matching::Weight surcharge = matching.surcharge(stop, arc);
        freeLinks_[stop] += surcharge == 0 ? 1 : 0;
        if (surcharge > slack || arc.to == parent) {
            continue;
        }
        if (numbers_[arc.to] != 0) {
            lowest = std::min(lowest, numbers_[arc.to]);
            continue;
        }
        const int below = lowestReach(matching, slack, arc.to, stop);
        if (below == 0 || below >= numbers_[stop]) {
            return 0;
        }
        lowest = std::min(lowest, below);
    }
    return lowest;
}

} // namespace caracole::capture
