#pragma once

#include "solver/puzzles/loop/canvas.h"
#include "solver/search/random.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace caracole::loop {

/// The search in one region, in steps of growing cost.
class RegionSearch {
public:
    /// Draws and offers a first loop. `bound` is the one from counting.
    RegionSearch(Canvas canvas, int bound, const Solution& played, SearchContext& context);

    /// No loop in the region is longer than both this and the best so far.
    int bound() const { return std::ranges::max(colourBounds_); }
    std::int64_t work() const { return provingWork_ + improvingWork_; }
    bool hasStepsLeft() const { return canProve_ || canImprove(); }
    /// Whether a proof was given up for lack of memory.
    bool isShortOfMemory() const { return isShortOfMemory_; }

    void step();

private:
    void drawFirstLoops();
    bool isTimeToProve() const;
    bool canImprove() const;
    void spread();
    void improve();
    bool isTimeToWiden(std::int64_t passWork) const;
    void prove();
    void sweepWhole(int colour);
    void sweepWithBeam(int colour);
    int best() const { return context_.best().value_or(0); }
    void offer();
    void offerNowAndThen();

    Canvas canvas_;
    const Solution& played_;
    SearchContext& context_;
    Random random_{1};
    std::int64_t lastOffer_ = 0;

    std::array<int, 2> colourBounds_;
    int stage_ = 0;
    bool canProve_ = true;
    bool isShortOfMemory_ = false;
    std::int64_t provingWork_ = 0;

    int windowWidth_ = 8;
    int fruitlessPasses_ = 0;
    std::int64_t improvingWork_ = 0;
};

} // namespace caracole::loop
