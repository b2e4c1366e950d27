#include "solver/puzzles/capture/search.h"

#include "solver/puzzles/capture/slider_search.h"
#include "solver/puzzles/capture/subset_table.h"
#include "solver/puzzles/capture/trip.h"

namespace caracole::capture {

void search(const Position& position, SearchContext& context) {
    const Field field(position, context);
    Walker walker(field, context);
    if (const std::vector<Square> lost = walker.takeNearestFirst(); !lost.empty()) {
        context.proveImpossible(phrase("Capture", "The pawn on %1 is out of reach.")
                                    .arg(position.board.name(lost.front()))
                                    .about(lost));
        return;
    }
    const Legs legs = measureLegs(field, context);
    if (field.pawnCount() <= 12) {
        const SubsetTable table(field, legs, context);
        walker.takeInOrder(table.bestOrder());
        context.proveBound(field.total(table.fewestMoves()),
                           phrase("Capture", "A search through every order of taking the pawns "
                                             "found no shorter route."));
    } else {
        circuit::RoundTripSearch(asRoundTrip(field, legs, walker, context), context).prove();
    }
    if (!context.isSettled()) {
        searchCaptureOrders(field, legs, walker, context);
    }
}

} // namespace caracole::capture
