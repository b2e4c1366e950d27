#pragma once

#include "solver/puzzles/loop/part_search.h"
#include "solver/puzzles/loop/patch.h"
#include "solver/search/random.h"
#include "solver/search/scheduler.h"

#include <cstdint>
#include <list>

namespace caracole::loop {

/// The search in one region, in steps of growing cost.
class RegionSearch {
public:
    /// Draws and offers a first loop. `bound` is the one from counting.
    RegionSearch(Canvas canvas, int bound, const Solution& played, SearchContext& context);
    /// The scheduler's turns point back at it.
    RegionSearch(const RegionSearch&) = delete;
    RegionSearch& operator=(const RegionSearch&) = delete;

    /// No loop in the region is longer than both this and the best so far.
    int bound() const { return bound_; }
    std::int64_t work() const { return scheduler_.work(); }
    bool hasStepsLeft() const { return scheduler_.hasMethodsLeft(); }
    /// Whether a method was given up for lack of memory.
    bool isShortOfMemory() const { return scheduler_.wasStarved(); }

    void step() { scheduler_.runNext(); }

private:
    using Parts = std::list<PartSearch>;

    void drawFirstLoops();
    bool hasRoomForBeam() const;
    void shareWork();
    void spread();
    /// Like `prove`, it takes one step and returns whether more are left.
    bool improve();
    bool isTimeToWiden(std::int64_t passWork) const;
    bool prove(Parts& parts);
    void stepTheMostUrgent(Parts& parts) const;
    Parts split();
    int best() const { return context_.best().value_or(0); }
    void offer();
    void offerNowAndThen();

    Canvas canvas_;
    const Solution& played_;
    SearchContext& context_;
    Scheduler scheduler_;
    Random random_{1};
    std::int64_t lastOffer_ = 0;

    int bound_;
    bool isSplit_ = false;

    int windowWidth_ = 8;
    int fruitlessPasses_ = 0;
    std::int64_t improvingWork_ = 0;
};

} // namespace caracole::loop
