// Three methods take turns, with ever more work. The round trip through transparent pawns gives a
// bound, since a pawn in the way can only lengthen a leg. The detours mostly find a route that
// meets it. Where the pawns really cost a move, only the beam can prove it.

#include "solver/puzzles/capture/sliders.h"

#include "solver/puzzles/capture/beam.h"
#include "solver/puzzles/capture/detours.h"
#include "solver/puzzles/capture/methods.h"
#include "solver/puzzles/capture/trip.h"
#include "solver/search/scheduler.h"

#include <optional>

namespace caracole::capture {
namespace {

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
