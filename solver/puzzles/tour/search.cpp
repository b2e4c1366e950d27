// The longest tour. Cheap steps come first, and any of them may settle the puzzle: a count of the
// colours, a route by Warnsdorff's rule, and the parts into which the board splits. After that the
// board is cut into blocks, and each block becomes a search for a longest cycle (see cycle/).

#include "solver/puzzles/tour/search.h"

#include "solver/engines/frontier/search.h"
#include "solver/puzzles/route_type.h"
#include "solver/puzzles/tour/methods.h"
#include "solver/puzzles/tour/reasons.h"
#include "solver/search/scheduler.h"

#include <algorithm>
#include <array>

namespace caracole::tour {

void search(const SearchStart& position, SearchContext& context) {
    const Terrain terrain(position, context);
    if (terrain.graph().size() == 0) {
        context.proveImpossible(phrase("Tour", "The board has no square to visit."));
        return;
    }
    if (terrain.last() != none && terrain.last() == terrain.beginning().back()) {
        context.proveNoBetter(phrase("Game", "The route ends on %1.")
                                  .arg(terrain.board().name(terrain.square(terrain.last()))));
        return;
    }
    proveColourBound(terrain, context);
    runMethod(method::firstRoute, context, [&] { offerFirstRoute(terrain, context); });
    if (context.isSettled()) {
        return;
    }
    const Partition partition(terrain, context);
    if (terrain.last() != none && !partition.blocks().hasReached(terrain.last())) {
        proveLastOutOfReach(terrain, context);
        return;
    }
    proveSplitBound(partition, context);
    if (terrain.rules().mustClose) {
        searchClosed(partition, context);
    } else if (terrain.last() != none) {
        searchBetween(partition, context);
    } else if (partition.parts().empty()) {
        terrain.offer(std::array{0});
    } else {
        searchOpen(partition, context);
    }
}

bool boundBySimplerTour(const SearchStart& position, std::int64_t work, SearchContext& context) {
    const Clues& clues = position.puzzle.clues;
    Puzzle plain = questionOf(position.puzzle);
    plain.clues.clear();
    if (clues.empty()) {
        plain.options.erase("uncrossed");
    }
    Solution played = position.played;
    const auto [lowest, highest] =
        std::ranges::minmax_element(clues, {}, &Clues::value_type::second);
    // A closed route may as well begin on any square that it must pass.
    if (!played.first && !clues.empty() && (lowest->second == 1 || routeRulesOf(plain).mustClose)) {
        played.first = lowest->first;
    }
    const Outcome outcome = searchAside(plain, played, work, context);
    if (outcome.isImpossible) {
        context.proveImpossible(outcome.proof);
    } else if (outcome.bound && !clues.empty() && *outcome.bound < highest->second) {
        context.proveImpossible(
            followedBy(outcome.proof, phrase("Clues", "So the clue %1 on %2 cannot be met.")
                                          .arg(highest->second)
                                          .arg(plain.board.name(highest->first)))
                .about({highest->first}));
    } else if (outcome.bound) {
        context.proveBound(*outcome.bound, outcome.proof);
    }
    if (outcome.solution) {
        context.consider(*outcome.solution);
    }
    return outcome.isProved();
}

void searchUncrossed(const SearchStart& position, SearchContext& context) {
    frontier::search(
        position, routeRulesOf(position.puzzle),
        [&] { boundBySimplerTour(position, 20 * std::int64_t{position.board.area()}, context); },
        context);
}

} // namespace caracole::tour
