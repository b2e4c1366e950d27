#include "solver/puzzles/tour/cycle/loose_ends.h"

namespace caracole::tour {

LooseEnds::LooseEnds(Alternator& alternator, SearchContext& context)
    : alternator_(alternator), cover_(alternator.cover()), waiting_(context.memory()),
      postponed_(context.memory()), isDropped_(cover_.graph().size(), false, context.memory()),
      dropped_(context.memory()) {}

void LooseEnds::note(int node) {
    if (isLoose(node)) {
        waiting_.push_back(node);
    }
}

int LooseEnds::tie(int end, int reach) {
    alternator_.restartFrom(end);
    const int goal = alternator_.findGoal([&](int node) { return !isDropped_[node]; },
                                          [&](int node) { return canLetGo(node); }, reach);
    if (goal != none) {
        alternator_.flipPathTo(goal);
    }
    return goal;
}

bool LooseEnds::tieAll(int reach, int leastSize) {
    // Near partners first, so that the few long searches see the rest of the cover in order.
    constexpr int firstReach = 64;
    constexpr int growth = 8;
    bool isHopeful = true;
    for (std::int64_t near = firstReach; isHopeful && !waiting_.empty(); near *= growth) {
        const int nearReach = static_cast<int>(std::min<std::int64_t>(near, reach));
        for (std::size_t next = 0; isHopeful && next < waiting_.size(); ++next) {
            const int end = waiting_[next];
            isHopeful =
                !isLoose(end) || (tieOrDrop(end, nearReach, reach) && cover_.size() >= leastSize);
        }
        waiting_.swap(postponed_);
        postponed_.clear();
    }
    waiting_.clear();
    for (; !dropped_.empty(); dropped_.pop_back()) {
        isDropped_[dropped_.back()] = false;
    }
    return isHopeful;
}

bool LooseEnds::tieOrDrop(int end, int reach, int farthestReach) {
    if (const int goal = tie(end, reach); goal != none) {
        note(goal);
        note(end);
        return true;
    }
    if (reach < farthestReach && !alternator_.isExhausted()) {
        postponed_.push_back(end);
        return true;
    }
    // Dropped in a large region, an end would only turn up again elsewhere in it, at great cost.
    constexpr int largeRegion = 32;
    const bool isLarge = std::ssize(alternator_.reached()) >= largeRegion;
    if (alternator_.isExhausted() && isLarge && tieAtALoss(end)) {
        return true;
    }
    return drop(end) || tieAtALoss(end);
}

bool LooseEnds::tieAtALoss(int end) {
    alternator_.restartFrom(end);
    const int goal = alternator_.findGoalAtALoss([&](int node) { return isLoose(node); },
                                                 [&](int node) { return canLetGo(node); });
    if (goal == none) {
        return false;
    }
    alternator_.flipPathTo(goal);
    note(goal);
    note(end);
    return true;
}

/// Takes a loose end off the cover or, for a required one, the nearest node that can stand in.
bool LooseEnds::drop(int end) {
    int victim = end;
    if (cover_.isRequired(end)) {
        alternator_.restartFrom(end);
        victim = alternator_.findGoal(noNode, [&](int node) { return !cover_.isRequired(node); });
        if (victim == none) {
            return false;
        }
        alternator_.flipPathTo(victim);
        note(end);
    }
    if (cover_.degree(victim) == 1) {
        const Arc last = cover_.held(victim).front();
        cover_.flip(last.edge);
        note(last.to);
    }
    isDropped_[victim] = true;
    dropped_.push_back(victim);
    return true;
}

} // namespace caracole::tour
