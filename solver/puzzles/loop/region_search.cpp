// Two kinds of step take turns, by the work that each has had.
//
// Proving takes the two colours apart. A narrow region is swept whole. Otherwise strips give a
// bound, and guide a beam if the frontier is wide enough for the region. Each stage has wider
// strips and a wider beam, until the beam drops nothing that could beat the best loop.
//
// Improving redraws the loop in windows, which also grow wider.
#include "solver/puzzles/loop/region_search.h"

#include "solver/puzzles/loop/comb.h"
#include "solver/puzzles/loop/first_loop.h"
#include "solver/puzzles/loop/pricing.h"
#include "solver/puzzles/loop/sweep.h"
#include "solver/puzzles/loop/windows.h"

#include <utility>

namespace caracole::loop {
namespace {

/// Up to this many columns, a whole sweep is faster than finding a bound to thin it by.
constexpr int widestWholeSweep = 12;

struct Stage {
    int stripWidth;
    /// At each sharpness.
    int pricingRounds;
    int beamWidth;
};

constexpr std::array<Stage, 7> stages{{{4, 1, 1 << 6},
                                       {6, 2, 1 << 8},
                                       {8, 4, 1 << 11},
                                       {10, 6, 1 << 14},
                                       {12, 8, 1 << 17},
                                       {12, 24, 1 << 20},
                                       {12, 24, 1 << 24}}};

} // namespace

RegionSearch::RegionSearch(Canvas canvas, int bound, const Solution& played, SearchContext& context)
    : canvas_(std::move(canvas)), played_(played), context_(context), colourBounds_{bound, bound} {
    drawFirstLoops();
}

void RegionSearch::step() {
    const std::int64_t before = context_.work();
    if (isTimeToProve()) {
        prove();
        provingWork_ += context_.work() - before;
    } else {
        improve();
    }
}

// A comb may lie either way. Where holes are dense only the depth-first loop gets far.
void RegionSearch::drawFirstLoops() {
    const auto drawCombOn = [&](Patch& patch) {
        drawComb(patch, context_);
        rerouteThroughRequired(patch, context_);
    };
    drawCombOn(canvas_.patch);
    offer();
    Canvas other = canvas_.transposed(context_);
    const auto keepTheLonger = [&] {
        if (other.patch.length() > canvas_.patch.length()) {
            std::swap(canvas_, other);
            offer();
        }
    };
    drawCombOn(other.patch);
    keepTheLonger();
    drawFirstLoop(other.patch, context_);
    growTeeth(other.patch, context_);
    keepTheLonger();
}

// Where a beam can run it finds better loops than windows do, and gets most of the work. Elsewhere
// a stage only lowers the bound a little, and costs several times as much as all before it.
bool RegionSearch::isTimeToProve() const {
    if (!canProve_ || !canImprove()) {
        return canProve_;
    }
    if (std::min(canvas_.patch.rows(), canvas_.patch.columns()) < Frontier::size) {
        return stage_ < 2 || provingWork_ < 4 * improvingWork_;
    }
    return 8 * provingWork_ < improvingWork_;
}

bool RegionSearch::canImprove() const {
    constexpr int patience = 50;
    return fruitlessPasses_ < patience;
}

void RegionSearch::improve() {
    constexpr int workPerSquareOffered = 30;
    constexpr int cheapWorkPerSquare = 25;
    constexpr int passesPerWidth = 8;
    const int lengthBefore = canvas_.patch.length();
    const std::int64_t began = context_.work();
    std::int64_t lastOffer = began;
    canvas_ = canvas_.transposed(context_);
    improveInWindows(canvas_.patch, windowWidth_, random_, context_, [&] {
        if (context_.work() - lastOffer >
            std::int64_t{workPerSquareOffered} * canvas_.patch.area()) {
            offer();
            lastOffer = context_.work();
        }
    });
    offer();
    const std::int64_t work = context_.work() - began;
    improvingWork_ += work;
    if (windowWidth_ == widestWindow) {
        fruitlessPasses_ = canvas_.patch.length() > lengthBefore ? 0 : fruitlessPasses_ + 1;
    } else if (work < std::int64_t{cheapWorkPerSquare} * canvas_.patch.area() ||
               passesPerWidth * work < improvingWork_) {
        windowWidth_ += 2;
    }
}

void RegionSearch::prove() {
    if (canvas_.patch.columns() > canvas_.patch.rows()) {
        canvas_ = canvas_.transposed(context_);
    }
    const int likelier = colourBounds_[1] > colourBounds_[0] ? 1 : 0;
    try {
        for (const int colour : {likelier, 1 - likelier}) {
            if (colourBounds_[colour] <= best()) {
                continue;
            }
            if (canvas_.patch.columns() <= widestWholeSweep) {
                sweepWhole(colour);
            } else {
                sweepWithBeam(colour);
            }
        }
    } catch (const OverBudget&) {
        isShortOfMemory_ = true;
    }
    canProve_ = !isShortOfMemory_ && ++stage_ < std::ssize(stages);
}

void RegionSearch::sweepWhole(int colour) {
    if (sweep(canvas_.patch, {.colour = colour, .shortest = best() + 4}, context_)) {
        offer();
    }
    colourBounds_[colour] = best();
}

void RegionSearch::sweepWithBeam(int colour) {
    const Stage& stage = stages[stage_];
    int& bound = colourBounds_[colour];
    Strips strips(canvas_.patch, colour, stage.stripWidth, context_);
    balancePrices(strips, stage.pricingRounds, context_);
    bound = std::min(bound, boundOf(strips, context_));
    if (bound <= best() || !canSweep(canvas_.patch)) {
        return;
    }
    Beam beam(strips, stage.beamWidth, context_);
    if (sweep(canvas_.patch, {.colour = colour, .shortest = best() + 4, .beam = &beam}, context_)) {
        offer();
    }
    bound = std::min(bound, std::max(best(), beam.droppedBound()));
}

} // namespace caracole::loop
