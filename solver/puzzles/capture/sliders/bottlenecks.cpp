#include "solver/puzzles/capture/sliders/bottlenecks.h"

#include "solver/puzzles/capture/sliders/matching.h"

#include <algorithm>
#include <optional>
#include <span>

namespace caracole::capture {

bool Bottlenecks::forbidPath(const Matching& matching, Matching::Weight slack, int first, int last,
                             int stopsLeft) {
    std::ranges::fill(numbers_, 0);
    numbers_[first] = numbered_ = 1;
    path_.clear();
    enter(matching, last, first);
    while (true) {
        if (const std::optional<int> next = nextNewStop(matching, slack)) {
            enter(matching, *next, path_.back().stop);
            continue;
        }
        const Visit done = path_.back();
        path_.pop_back();
        if (path_.empty()) {
            return done.lowest != numbers_[first] || numbered_ < stopsLeft;
        }
        if (done.lowest >= numbers_[done.parent]) {
            return true;
        }
        path_.back().lowest = std::min(path_.back().lowest, done.lowest);
    }
}

inline void Bottlenecks::enter(const Matching& matching, int stop, int parent) {
    context_->poll(1 + std::ssize(matching.arcs(stop)) / 8);
    numbers_[stop] = ++numbered_;
    freeLinks_[stop] = 0;
    path_.push_back({stop, parent, matching.arcs(stop), numbered_});
}

/// Goes on through the links of the path's last stop, up to one that leads to a stop with no
/// number.
inline std::optional<int> Bottlenecks::nextNewStop(const Matching& matching,
                                                   Matching::Weight slack) {
    Visit& visit = path_.back();
    const int stop = visit.stop;
    const int parent = visit.parent;
    for (const Matching::Arc& arc : visit.untried) {
        if (matching.isGone(arc.to)) {
            continue;
        }
        const Matching::Weight surcharge = matching.surcharge(stop, arc);
        freeLinks_[stop] += surcharge == 0 ? 1 : 0;
        if (surcharge > slack || arc.to == parent) {
            continue;
        }
        if (numbers_[arc.to] == 0) {
            visit.untried = visit.untried.subspan(&arc + 1 - visit.untried.data());
            return arc.to;
        }
        visit.lowest = std::min(visit.lowest, numbers_[arc.to]);
    }
    return std::nullopt;
}

} // namespace caracole::capture
