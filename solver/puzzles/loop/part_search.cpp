// How close the strips' bound comes depends on which way they run and where their seams fall, by
// more than any affordable beam could make up. Good loops repeat every four squares, and so does a
// layout's merit. So narrow strips with a seam in every fourth column scout the layouts, and the
// best get wider strips with some of the same seams.
//
// By turns with that, the approach that looks easiest gets an ever wider beam, until one drops
// nothing that could beat the best loop.
#include "solver/puzzles/loop/part_search.h"

#include "solver/puzzles/loop/beam.h"
#include "solver/puzzles/loop/frontier.h"
#include "solver/puzzles/loop/methods.h"
#include "solver/puzzles/loop/sweep.h"
#include "solver/search/scheduler.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace caracole::loop {
namespace {

constexpr int scoutingWidth = StripLayout::period + 1;
constexpr std::array<StripLayout, 8> layouts{
    {{false, 0}, {true, 0}, {false, 2}, {true, 2}, {false, 1}, {true, 1}, {false, 3}, {true, 3}}};

struct Stage {
    /// Up to this many columns, a whole sweep costs no more than the stages so far.
    int sweep = 0;
    /// The strips' width, the rounds of pricing and the beam's width.
    int strip = scoutingWidth;
    int rounds = 1;
    int beam = 32;
    /// Which of the layouts scouted so far wider strips take, with 0 for the best.
    int rank = 0;
    bool isReversed = false;
    /// Whether wider beams may come before it.
    bool mayWait = false;
};

constexpr std::array<Stage, 14> stagesWithBeam{{
    {.sweep = 12},
    {.sweep = 12},
    {.sweep = 12},
    {.sweep = 12},
    {.sweep = 16, .strip = 9, .rounds = 2, .beam = 256},
    {.sweep = 16, .mayWait = true},
    {.sweep = 16},
    {.sweep = 16},
    {.sweep = 16},
    {.sweep = 16, .strip = 9, .rounds = 4, .beam = 512, .isReversed = true},
    {.sweep = 17, .strip = 9, .rounds = 4, .beam = 1024, .rank = 1, .mayWait = true},
    {.sweep = 18,
     .strip = 9,
     .rounds = 4,
     .beam = 1024,
     .rank = 2,
     .isReversed = true,
     .mayWait = true},
    {.sweep = 21, .strip = 13, .rounds = 4, .beam = 1024, .isReversed = true, .mayWait = true},
    {.sweep = 21, .strip = 13, .rounds = 12, .beam = 4096, .rank = 1, .mayWait = true},
}};

/// With no beam to finish the proof, scouting would not repay its cost.
constexpr std::array<Stage, 5> stagesWithoutBeam{{
    {.strip = 5, .rounds = 1},
    {.strip = 7, .rounds = 2},
    {.strip = 9, .rounds = 4},
    {.strip = 11, .rounds = 6},
    {.strip = 13, .rounds = 12},
}};

static_assert(std::ranges::count(stagesWithBeam, scoutingWidth, &Stage::strip) ==
                  std::ssize(layouts),
              "each scouting stage takes the next layout");

std::span<const Stage> stagesFor(const Part& part) {
    return canSweep(part.canvas.patch) ? std::span<const Stage>(stagesWithBeam) : stagesWithoutBeam;
}

constexpr int widestBeam = 1 << 23;

} // namespace

PartSearch::Approach::Approach(Part turned, int stripWidth, SearchContext& context)
    : canvas(std::move(turned.canvas)), strips(canvas.patch, turned.colour, stripWidth, context) {}

PartSearch::PartSearch(Part part, Found found, SearchContext& context)
    : part_(std::move(part)), found_(std::move(found)), context_(context) {
    if (part_.canvas.patch.columns() > part_.canvas.patch.rows()) {
        part_.canvas = part_.canvas.transposed(context);
    }
}

bool PartSearch::hasStagesLeft() const {
    return stage_ < std::ssize(stagesFor(part_));
}

bool PartSearch::mayWiden() const {
    return favourite_ && favourite_->beamWidth < widestBeam;
}

void PartSearch::step() {
    const std::int64_t began = context_.work();
    if (isBeamDue()) {
        widen();
        beamWork_ += context_.work() - began;
    } else {
        takeStage();
        ++stage_;
        scoutingWork_ += context_.work() - began;
    }
}

bool PartSearch::isBeamDue() const {
    return mayWiden() && (!hasStagesLeft() ||
                          (stagesFor(part_)[stage_].mayWait && 10 * beamWork_ < 7 * scoutingWork_));
}

void PartSearch::takeStage() {
    const Stage& stage = stagesFor(part_)[stage_];
    if (part_.canvas.patch.columns() <= stage.sweep) {
        sweepWhole();
    } else if (stage.strip == scoutingWidth) {
        scoutLayout();
    } else {
        std::ranges::stable_sort(trials_, {},
                                 [this](const Trial& trial) { return difficultyOf(trial); });
        attempt(trials_[std::min<std::size_t>(stage.rank, trials_.size() - 1)]);
    }
}

void PartSearch::sweepWhole() {
    if (sweep(part_.canvas.patch, {.colour = part_.colour, .shortest = best() + 4}, context_)) {
        found_(part_.canvas);
    }
    lowerBound(best());
}

void PartSearch::scoutLayout() {
    Trial trial{layouts[layoutsScouted_++]};
    // A layout too wide for a beam is no use beside one that is not.
    if (trial.layout.isCrosswise && part_.canvas.patch.rows() >= Frontier::size) {
        return;
    }
    for (const Trial& earlier : trials_) {
        if (earlier.layout.isCrosswise == trial.layout.isCrosswise) {
            trial.bendPrice = earlier.bendPrice;
        }
    }
    trials_.push_back(attempt(trial));
}

/// Prices the stage's strips in a trial's layout, and runs the stage's beam.
PartSearch::Trial PartSearch::attempt(Trial trial) {
    constexpr double allowancePerColumn = 0.3;
    const Stage& stage = stagesFor(part_)[stage_];
    auto approach = std::make_unique<Approach>(
        laidOut(part_, trial.layout, stage.strip, stage.isReversed, context_), stage.strip,
        context_);
    Strips& strips = approach->strips;
    strips.setBendPrice(trial.bendPrice);
    balancePrices(strips, stage.rounds, context_);
    trial.bendPrice = strips.bendPrice();

    const bool hasBeam = canSweep(strips.patch()) && context_.isOn(method::beam);
    trial.bound =
        hasBeam ? approach->outlook.emplace(strips, context_).bound() : boundOf(strips, context_);
    lowerBound(trial.bound);
    if (hasBeam && bound() > best()) {
        trial.bound =
            runBeam(*approach, stage.beam) - allowancePerColumn * (stage.strip - scoutingWidth);
        approach->trial = trial;
        if (!favourite_ || difficultyOf(trial) <= difficultyOf(favourite_->trial)) {
            favourite_ = std::move(approach);
        }
    }
    return trial;
}

// The more slack a beam has, and the more columns to spend it in, the wider it must be for a proof.
double PartSearch::difficultyOf(const Trial& trial) const {
    const Patch& patch = part_.canvas.patch;
    const double slack = std::max(trial.bound - best() - 1, 0.1);
    return slack * (trial.layout.isCrosswise ? patch.rows() : patch.columns());
}

void PartSearch::widen() {
    // A beam costs two or three units for each square and each partial loop that it has room for.
    const std::int64_t affordable = scoutingWork_ * 2 / 5 / part_.canvas.patch.area();
    const std::int64_t width = std::max(affordable, std::int64_t{3} * favourite_->beamWidth);
    runBeam(*favourite_, static_cast<int>(std::min<std::int64_t>(width, widestBeam)));
}

/// Returns the greatest promise that the beam had to drop. A beam that ends in a proof is crowded
/// for a few rows only, so most of its room is held in reserve.
double PartSearch::runBeam(Approach& approach, int width) {
    Patch& patch = approach.canvas.patch;
    const BeamPlan plan{.shortest = best() + 4,
                        .width = width,
                        .reserve =
                            std::int64_t{3} * width * approach.strips.count() * patch.rows()};
    BeamResult result;
    runMethod(method::beam, context_, [&] {
        result = sweepWithBeam(patch, approach.strips, *approach.outlook, plan, context_);
    });
    approach.beamWidth = width;
    if (result.hasDrawn) {
        found_(approach.canvas);
    }
    lowerBound(std::max<double>(best(), result.droppedPromise));
    return result.droppedPromise;
}

void PartSearch::lowerBound(double bound) {
    part_.bound = std::min(part_.bound, static_cast<int>(bound) / 4 * 4);
}

} // namespace caracole::loop
