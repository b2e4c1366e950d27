#include "solver/puzzles/loop/search.h"

#include "solver/puzzles/loop/regions.h"
#include "solver/puzzles/loop/sweep.h"

#include <algorithm>

namespace caracole::loop {
namespace {

Solution routeOf(const Patch& patch, const Rectangle& box, bool isTransposed,
                 const Solution& played) {
    std::vector<Square> route;
    const Square start = patch.firstVisited(patch.whole()).value_or(Square());
    Square square = start;
    do {
        route.push_back(box.toOuter(isTransposed ? Square{square.column, square.row} : square));
        square = beyond(square, patch[square].taken & exitsOf(square));
    } while (square != start);
    if (played.first) {
        std::ranges::rotate(route, std::ranges::find(route, *played.first));
    }
    route.push_back(route.front());
    if (!played.moves.empty() && route[1] != played.moves.front().to) {
        std::ranges::reverse(route);
    }
    return Solution::along(route);
}

} // namespace

void search(const Position& position, SearchContext& context) {
    const Regions regions(position, context);
    for (const Region& region : regions.list()) {
        if (!context.wouldImprove(region.classBound)) {
            break;
        }
        Patch patch = regions.patchOf(region, context);
        const bool isTransposed = patch.columns() > patch.rows();
        if (isTransposed) {
            patch = patch.transposed(context);
        }
        if (!canSweep(patch)) {
            return;
        }
        for (const int colour : {0, 1}) {
            const SweepPlan plan{.colour = colour, .shortest = context.best().value_or(0) + 4};
            if (sweep(patch, plan, context).hasFound) {
                context.offer(routeOf(patch, region.box, isTransposed, position.played));
            }
        }
    }
    context.proveNoBetter(
        context.best() ? phrase("Loop", "An exhaustive search, row by row, finds no longer loop.")
                       : phrase("Loop", "No loop that turns on every square fits here."));
}

} // namespace caracole::loop
