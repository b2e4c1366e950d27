// Two kinds of step take turns, by the work that each has had.
//
// Proving takes the two colours apart. A narrow region is swept whole. Otherwise strips give a
// bound, and guide a beam if the frontier is wide enough for the region. Each stage has wider
// strips and a wider beam, until the beam drops nothing that could beat the best loop.
//
// Improving takes detours, and redraws the loop in windows, which also grow wider.
#include "solver/puzzles/loop/region_search.h"

#include "solver/puzzles/loop/drawing.h"
#include "solver/puzzles/loop/methods.h"
#include "solver/puzzles/loop/strips.h"
#include "solver/puzzles/loop/sweep.h"

#include <utility>

namespace caracole::loop {
namespace {

/// Each stage costs about five times the one before.
struct Stage {
    /// Up to this many columns, a whole sweep costs no more than the strips and the beam.
    int widestWholeSweep;
    int stripWidth;
    int pricingRounds;
    int beamWidth;
};

constexpr std::array<Stage, 7> stages{{{12, 4, 1, 1 << 6},
                                       {14, 6, 2, 1 << 8},
                                       {16, 8, 4, 1 << 11},
                                       {19, 10, 6, 1 << 14},
                                       {21, 12, 8, 1 << 17},
                                       {21, 12, 24, 1 << 20},
                                       {21, 12, 24, 1 << 24}}};

} // namespace

RegionSearch::RegionSearch(Canvas canvas, int bound, const Solution& played, SearchContext& context)
    : canvas_(std::move(canvas)), played_(played), context_(context),
      scheduler_(context), colourBounds_{bound, bound} {
    drawFirstLoops();
    shareWork();
}

// A comb may lie either way. Where holes are dense only the depth-first loop gets far.
void RegionSearch::drawFirstLoops() {
    const auto drawCombOn = [&](Patch& patch) {
        runMethod(method::combs, context_, [&] {
            drawComb(patch, context_);
            rerouteThroughRequired(patch, context_);
        });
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
    runMethod(method::teeth, context_, [&] { growTeeth(other.patch, context_); });
    keepTheLonger();
}

// Where a beam can run it finds better loops than windows do, and gets most of the work. Elsewhere
// a stage only lowers the bound a little, and costs several times as much as all before it.
void RegionSearch::shareWork() {
    Share improving{.method = method::improving};
    Share proving{.method = method::proving};
    if (std::min(canvas_.patch.rows(), canvas_.patch.columns()) < Frontier::size) {
        proving.weight = 4;
        proving.openingTurns = 2;
    } else {
        constexpr std::int64_t headStartPerSquare = 60;
        improving.weight = 8;
        proving.delay = headStartPerSquare * canvas_.patch.area() / improving.weight;
    }
    scheduler_.add(improving, [this](std::int64_t /*work*/) { return improve(); });
    scheduler_.add(proving, [this](std::int64_t /*work*/) { return prove(); });
}

// Detours and teeth are far cheaper than windows, so they go on for as long as they gain much.
// Like windows they favour some directions, so the canvas is turned between rounds.
void RegionSearch::spread() {
    for (int before = 0; canvas_.patch.length() > before + before / 25;) {
        before = canvas_.patch.length();
        for (int turn = 0; turn < 2; ++turn) {
            runMethod(method::detours, context_, [&] { takeDetours(canvas_.patch, context_); });
            runMethod(method::teeth, context_, [&] { growTeeth(canvas_.patch, context_); });
            canvas_ = canvas_.transposed(context_);
        }
        offerNowAndThen();
    }
}

bool RegionSearch::improve() {
    constexpr int patience = 50;
    const std::int64_t stepBegan = context_.work();
    spread();
    canvas_ = canvas_.transposed(context_);
    const int before = canvas_.patch.length();
    const std::int64_t began = context_.work();
    runMethod(method::windows, context_, [&] {
        improveInWindows(canvas_.patch, windowWidth_, random_, context_,
                         [this] { offerNowAndThen(); });
    });
    offer();
    if (windowWidth_ == widestWindow) {
        fruitlessPasses_ = canvas_.patch.length() > before ? 0 : fruitlessPasses_ + 1;
    } else if (isTimeToWiden(context_.work() - began)) {
        windowWidth_ += 2;
    }
    improvingWork_ += context_.work() - stepBegan;
    return fruitlessPasses_ < patience;
}

bool RegionSearch::isTimeToWiden(std::int64_t passWork) const {
    constexpr std::int64_t cheapWorkPerSquare = 25;
    constexpr int passesPerWidth = 7;
    return passWork < cheapWorkPerSquare * canvas_.patch.area() ||
           passesPerWidth * passWork < improvingWork_;
}

bool RegionSearch::prove() {
    if (canvas_.patch.columns() > canvas_.patch.rows()) {
        canvas_ = canvas_.transposed(context_);
    }
    const int likelier = colourBounds_[1] > colourBounds_[0] ? 1 : 0;
    for (const int colour : {likelier, 1 - likelier}) {
        if (colourBounds_[colour] <= best()) {
            continue;
        }
        if (canvas_.patch.columns() <= stages[stage_].widestWholeSweep) {
            sweepWhole(colour);
        } else {
            sweepWithBeam(colour);
        }
    }
    return ++stage_ < std::ssize(stages);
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
    runMethod(method::beam, context_, [&] {
        Beam beam(strips, stage.beamWidth, context_);
        if (sweep(canvas_.patch, {.colour = colour, .shortest = best() + 4, .beam = &beam},
                  context_)) {
            offer();
        }
        bound = std::min(bound, std::max(best(), beam.droppedBound()));
    });
}

void RegionSearch::offer() {
    canvas_.offer(played_, context_);
    lastOffer_ = context_.work();
}

// An offer is replayed, which on a large board takes as long as a good deal of search.
void RegionSearch::offerNowAndThen() {
    constexpr std::int64_t workPerSquare = 20;
    if (context_.work() - lastOffer_ > workPerSquare * canvas_.patch.area()) {
        offer();
    }
}

} // namespace caracole::loop
