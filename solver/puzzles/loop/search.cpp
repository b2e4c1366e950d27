// Every loop lies within one region, so the board's bound is the greatest of the regions' bounds.
// A region is dropped as soon as its bound is no better than the best loop, and the others share
// the work evenly.
#include "solver/puzzles/loop/search.h"

#include "solver/puzzles/loop/drawing.h"
#include "solver/puzzles/loop/frontier.h"
#include "solver/puzzles/loop/methods.h"
#include "solver/puzzles/loop/part_search.h"
#include "solver/puzzles/loop/parts.h"
#include "solver/puzzles/loop/regions.h"
#include "solver/search/random.h"
#include "solver/search/scheduler.h"

#include <algorithm>
#include <cstdint>
#include <list>
#include <memory>
#include <tuple>
#include <utility>

namespace caracole::loop {
namespace {

/// The search in one region. Two kinds of step take turns, by the work that each has had. Proving
/// splits the region into parts, for each colour, and shares its work among those that could still
/// hold a longer loop. Improving takes detours, and redraws the loop in ever wider windows.
class RegionSearch {
public:
    /// Draws and offers a first loop. `bound` is its `KindBound`.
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

RegionSearch::RegionSearch(Canvas canvas, int bound, const Solution& played, SearchContext& context)
    : canvas_(std::move(canvas)), played_(played), context_(context), scheduler_(context),
      bound_(bound) {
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

bool RegionSearch::hasRoomForBeam() const {
    return std::min(canvas_.patch.rows(), canvas_.patch.columns()) < Frontier::size;
}

// Where a beam can run it finds better loops than windows do, and gets most of the work. Elsewhere
// a stage only lowers the bound a little, and costs several times as much as all before it.
void RegionSearch::shareWork() {
    Share improving{.method = method::improving};
    Share proving{.method = method::proving};
    if (hasRoomForBeam()) {
        proving.weight = 12;
        proving.openingTurns = 2;
    } else {
        constexpr std::int64_t headStartPerSquare = 60;
        improving.weight = 8;
        proving.delay = headStartPerSquare * canvas_.patch.area() / improving.weight;
    }
    scheduler_.add(improving, [this](std::int64_t /*work*/) { return improve(); });
    // The turn owns the parts, so that their memory is freed if it is dropped.
    scheduler_.add(proving, [this, parts = std::make_shared<Parts>()](std::int64_t /*work*/) {
        return prove(*parts);
    });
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

bool RegionSearch::prove(Parts& parts) {
    if (!std::exchange(isSplit_, true)) {
        parts = split();
    }
    const auto isSettled = [this](const PartSearch& part) { return part.bound() <= best(); };
    parts.remove_if(isSettled);
    if (hasRoomForBeam()) {
        stepTheMostUrgent(parts);
    } else {
        // Turns are rare here, and the bound falls only once every part's has.
        for (PartSearch& part : parts) {
            if (!isSettled(part) && part.hasStepsLeft()) {
                part.step();
            }
        }
    }
    parts.remove_if(isSettled);
    int highest = 0;
    for (const PartSearch& part : parts) {
        context_.poll();
        highest = std::max(highest, part.bound());
    }
    bound_ = std::min(bound_, highest);
    return std::ranges::any_of(parts, &PartSearch::hasStepsLeft);
}

// A part with a lower bound gets less work, since a loop found elsewhere may well settle it.
void RegionSearch::stepTheMostUrgent(Parts& parts) const {
    const auto next = std::ranges::min_element(parts, {}, [this](const PartSearch& part) {
        const int shortfall = std::max(bound_ - part.bound(), 0);
        return std::tuple(!part.hasStepsLeft(), part.work() * (2 + shortfall), -part.bound());
    });
    if (next != parts.end() && next->hasStepsLeft()) {
        next->step();
    }
}

RegionSearch::Parts RegionSearch::split() {
    const auto adopt = [this](const Canvas& found) {
        canvas_.adoptLoop(found, context_);
        offer();
    };
    Parts parts;
    for (Part& part : partsOf(canvas_, best() + 4, context_)) {
        parts.emplace_back(std::move(part), adopt, context_);
    }
    return parts;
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

Message whyNoLoop(const SearchStart& position) {
    const std::optional<Square> first = position.played.first;
    if (!first) {
        return phrase("Loop", "A rook that turns after every step cannot get back to any square "
                              "of this board.");
    }
    return phrase("Loop", "A rook that turns after every step cannot get back to %1.")
        .arg(position.board.name(*first))
        .about({*first});
}

/// Takes steps until every region is settled or has none left.
void takeTurns(std::list<RegionSearch>& open, SearchContext& context) {
    while (true) {
        int bound = context.best().value_or(0);
        open.remove_if([&](const RegionSearch& one) { return one.bound() <= bound; });
        RegionSearch* next = nullptr;
        for (RegionSearch& one : open) {
            context.poll();
            bound = std::max(bound, one.bound());
            if (one.hasStepsLeft() && (next == nullptr || one.work() < next->work())) {
                next = &one;
            }
        }
        context.proveBound(bound,
                           phrase("Loop", "An exhaustive search rules out %1 squares or more, and "
                                          "a loop's length is always a multiple of 4.")
                               .arg(bound + 4));
        if (next == nullptr) {
            return;
        }
        next->step();
    }
}

} // namespace

void search(const SearchStart& position, SearchContext& context) {
    const Regions regions(position, context);
    if (regions.list().empty()) {
        context.proveImpossible(whyNoLoop(position));
        return;
    }
    const Region& largest = regions.list().front();
    context.proveBound(largest.bound.length(), regions.explainBound(largest));

    std::list<RegionSearch> open;
    for (const Region& region : regions.list()) {
        if (context.wouldImprove(region.bound.length())) {
            open.emplace_back(regions.canvasOf(region, context), region.bound.length(),
                              position.played, context);
        }
    }
    takeTurns(open, context);
    if (std::ranges::any_of(open, &RegionSearch::isShortOfMemory)) {
        throw OverBudget();
    }
}

} // namespace caracole::loop
