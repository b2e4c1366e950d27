// Three methods take turns, with ever more work. The round trip through transparent pawns gives a
// bound, since a pawn in the way can only lengthen a leg. The detours mostly find a route that
// meets it. Where the pawns really cost a move, only the beam can prove it.

#include "solver/puzzles/capture/search.h"

#include "solver/engines/circuit/local_search.h"
#include "solver/puzzles/capture/beam.h"
#include "solver/puzzles/capture/legs.h"
#include "solver/puzzles/capture/methods.h"
#include "solver/puzzles/capture/trip.h"
#include "solver/puzzles/capture/walker.h"
#include "solver/search/scheduler.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace caracole::capture {
namespace {

/// A toll rises by such parts of a move, so that at first it only breaks ties.
constexpr int partsPerMove = 4;

Legs inParts(const Legs& legs, SearchContext& context) {
    Legs prices(legs.size(), context);
    for (int from = 0; from < legs.size(); ++from) {
        context.poll(1 + from / 8);
        for (int to = 0; to < from; ++to) {
            prices.set(from, to, partsPerMove * legs(from, to));
        }
    }
    return prices;
}

/// A heuristic for sliders. Of the many shortest cycles through transparent pawns, it looks for one
/// in which no standing pawn is in the way: it walks a cycle, charges a toll on each leg that
/// took longer than measured, and lets the local search find a way round the tolls.
class Detours {
public:
    Detours(const Field& field, const Legs& legs, Walker& walker, SearchContext& context)
        : field_(&field), legs_(&legs), walker_(&walker), context_(&context),
          prices_(inParts(legs, context)), local_(prices_, tieOf(field), context) {}

    /// Starts from a short cycle through the stops, and offers routes for about so much work.
    void search(std::span<const int> cycle, std::int64_t work) {
        constexpr int kicksPerWalk = 4;
        const std::int64_t lastWork = context_->work() + work;
        std::vector<int> stops(cycle.begin(), cycle.end());
        while (context_->work() < lastWork) {
            const std::vector<int> charged = walkAndCharge(stops);
            if (charged.empty() && !tolled_.empty()) {
                // A leg that was blocked in one order may be free in another, so tolls lapse.
                std::swap(tolled_[random_.below(static_cast<int>(tolled_.size()))], tolled_.back());
                setToll(tolled_.back().from, tolled_.back().to, 0);
                tolled_.pop_back();
            }
            local_.start(stops, charged);
            for (int kick = 0; kick < kicksPerWalk; ++kick) {
                local_.kickNear(random_.pick(charged.empty() ? stops : charged), random_);
            }
            stops.assign(local_.cycle().begin(), local_.cycle().end());
        }
    }

private:
    /// Returns the ends of the legs whose tolls have risen.
    std::vector<int> walkAndCharge(std::span<const int> cycle) {
        std::vector<int> charged;
        for (const Leg& leg : walker_->takeInOrder(pawnsAlong(cycle, *field_))) {
            const int price = prices_(leg.from, leg.to);
            if (price < partsPerMove * leg.moves) {
                const int toll = price - partsPerMove * (*legs_)(leg.from, leg.to);
                if (toll == 0) {
                    tolled_.push_back(leg);
                }
                setToll(leg.from, leg.to, toll + 1);
                charged.insert(charged.end(), {leg.from, leg.to});
            }
        }
        return charged;
    }

    void setToll(int from, int to, int toll) {
        prices_.set(from, to, partsPerMove * (*legs_)(from, to) + toll);
        local_.findNeighbours(from);
        local_.findNeighbours(to);
    }

    const Field* field_;
    const Legs* legs_;
    Walker* walker_;
    SearchContext* context_;
    /// The legs in fractions of a move, with their tolls.
    Legs prices_;
    circuit::LocalSearch local_;
    std::vector<Leg> tolled_;
    Random random_{1};
};

/// The table is worth building once the search has done a fair part of the work that it takes.
bool isTableDue(const Field& field, SearchContext& context) {
    constexpr int mostPawns = 24;
    if (field.pawnCount() > mostPawns) {
        return false;
    }
    const std::int64_t entries = (field.pawnCount() + std::int64_t{1}) << field.pawnCount();
    return entries < 16 * context.work() &&
           2 * entries * sizeof(int) < context.memory()->available();
}

/// Sweeps with ever wider beams.
class WideningBeam {
public:
    WideningBeam(const Field& field, const Legs& legs, Walker& walker, SearchContext& context)
        : field_(field), legs_(legs), context_(context), beam_(field, legs, walker, context) {}

    /// A sweep cannot be divided, so `work` is a limit on all the sweeps so far.
    void sweepUpTo(std::int64_t work) {
        for (; work_ < work && !context_.isSettled(); width_ *= 2) {
            if (!table_ && isTableDue(field_, context_)) {
                runMethod(method::beamTable, context_, [&] {
                    table_.emplace(field_, legs_, context_);
                    width_ = narrowest;
                });
            }
            const std::int64_t began = context_.work();
            beam_.sweep(width_, table_ ? &*table_ : nullptr);
            work_ += context_.work() - began;
        }
    }

private:
    static constexpr std::size_t narrowest = 4;

    const Field& field_;
    const Legs& legs_;
    SearchContext& context_;
    Beam beam_;
    std::optional<SubsetTable> table_;
    std::size_t width_ = narrowest;
    std::int64_t work_ = 0;
};

} // namespace

void searchWithSlider(const Field& field, const Legs& legs, Walker& walker,
                      SearchContext& context) {
    circuit::RoundTripSearch trip(asRoundTrip(field, legs, walker, context), context);
    Detours detours(field, legs, walker, context);
    std::optional<WideningBeam> beam;

    Scheduler scheduler(context);
    scheduler.add({.method = method::sliderBound, .weight = 8},
                  [&](std::int64_t work) { return !trip.prove(work); });
    scheduler.add({.method = method::detours}, [&](std::int64_t work) {
        detours.search(trip.cycle(), work);
        return true;
    });
    if (field.pawnCount() <= Beam::mostPawns) {
        beam.emplace(field, legs, walker, context);
        scheduler.add({.method = method::beam}, [&](std::int64_t work) {
            beam->sweepUpTo(work);
            return true;
        });
    }
    for (std::int64_t effort = 200 * std::int64_t{field.stopCount()}; scheduler.hasMethodsLeft();
         effort *= 2) {
        context.poll(); // leaves the loop once the puzzle is settled
        scheduler.runRound(effort, [&] { return context.isSettled(); });
    }
}

} // namespace caracole::capture
