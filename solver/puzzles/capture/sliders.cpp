// Three methods take turns, with ever more work. The round trip through transparent pawns gives a
// bound, since a pawn in the way can only lengthen a leg. The detours mostly find a route that
// meets it. Where the pawns really cost a move, only the beam can prove it.

#include "solver/puzzles/capture/sliders.h"

#include "solver/puzzles/capture/beam.h"
#include "solver/puzzles/capture/detours.h"
#include "solver/puzzles/capture/trip.h"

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

} // namespace

void searchWithSlider(const Field& field, const Legs& legs, Walker& walker,
                      SearchContext& context) {
    circuit::RoundTripSearch trip(asRoundTrip(field, legs, walker, context), context);
    Detours detours(field, legs, walker, context);
    std::optional<Beam> beam;
    if (field.pawnCount() <= Beam::mostPawns) {
        beam.emplace(field, legs, walker, context);
    }
    std::optional<SubsetTable> table;
    std::size_t width = 4;
    std::int64_t beamWork = 0;
    for (std::int64_t work = 200 * std::int64_t{field.stopCount()};; work *= 2) {
        context.poll(); // leaves the loop once the puzzle is settled
        trip.prove(8 * work);
        detours.search(trip.cycle(), work);
        for (; beam && beamWork < work && !context.isSettled(); width *= 2) {
            if (!table && isTableDue(field, context)) {
                table.emplace(field, legs, context);
                width = 4;
            }
            const std::int64_t began = context.work();
            beam->sweep(width, table ? &*table : nullptr);
            beamWork += context.work() - began;
        }
    }
}

} // namespace caracole::capture
