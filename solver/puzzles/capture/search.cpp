// A leaper's or king's moves never depend on the pawns, so its best route joins the pawns by
// shortest legs, and only their order is open: a travelling salesman's problem. For a slider the
// same problem gives a bound.

#include "solver/puzzles/capture/search.h"

#include "solver/puzzles/capture/methods.h"
#include "solver/puzzles/capture/reasons.h"
#include "solver/puzzles/capture/subset_table.h"
#include "solver/puzzles/capture/trip.h"
#include "solver/search/scheduler.h"

#include <utility>

namespace caracole::capture {
namespace {

/// Up to here the table is quicker than setting up a linear program.
constexpr int fewPawns = 12;

void searchSubsets(const Field& field, const Legs& legs, Walker& walker, SearchContext& context) {
    const SubsetTable table(field, legs, context);
    walker.takeInOrder(table.bestOrder());
    const int bound = field.total(table.fewestMoves());
    context.proveBound(bound, reason::everyOrder(field, bound));
}

void searchRoundTrips(const Field& field, const Legs& legs, Walker& walker,
                      SearchContext& context) {
    circuit::RoundTripSearch trip(asRoundTrip(field, legs, walker, context), context);
    // Should rounding errors stall a proof, the next attempt takes other turns.
    while (!trip.prove()) {
        trip.polish(field.stopCount());
    }
}

/// About the work of measuring every leg.
std::int64_t measuringWork(const Field& field) {
    return std::int64_t{field.pawnCount()} * field.position().board.area() / 2;
}

bool isSlowToMeasure(const Field& field) {
    return !field.piece().slides() && measuringWork(field) > 25'000'000;
}

// Bounds stay true where legs are underrated. Unless the pawns lie in clusters, the best cycle has
// only measured legs, and so it is the best route too.
void searchAlongNearLegs(const Field& field, Walker& walker, SearchContext& context) {
    constexpr int nearest = 16;
    const Legs legs = measureLegs(field, context, nearest);
    circuit::RoundTripSearch(asRoundTrip(field, legs, walker, context), context)
        .prove(measuringWork(field));
}

} // namespace

void search(const SearchStart& position, SearchContext& context) {
    const Field field(position, context);
    context.proveBound(field.total(field.pawnCount() + (field.isClosed() ? 1 : 0)),
                       reason::onePawnAMove(field));
    Walker walker(field, context);
    if (std::vector<Square> lost = walker.takeNearestFirst(); !lost.empty()) {
        context.proveImpossible(reason::outOfReach(field, std::move(lost)));
    } else if (field.pawnCount() == 0) {
        context.proveNoBetter(reason::wayHome());
    } else if (!context.isSettled() && isSlowToMeasure(field)) {
        runMethod(method::nearLegs, context, [&] { searchAlongNearLegs(field, walker, context); });
    }
    if (context.isSettled()) {
        return;
    }
    Legs legs = measureLegs(field, context);
    if (field.pawnCount() <= fewPawns) {
        searchSubsets(field, legs, walker, context);
    }
    // After the table, only a slider can have found a pawn in its way.
    if (context.isSettled()) {
        return;
    }
    if (field.piece().slides()) {
        searchWithSlider(field, std::move(legs), walker, context);
    } else {
        searchRoundTrips(field, legs, walker, context);
    }
}

} // namespace caracole::capture
