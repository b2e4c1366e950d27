#include "solver/engines/frontier/search.h"
#include "solver/puzzles/route_type.h"
#include "solver/puzzles/tour/search.h"

#include <algorithm>

namespace caracole::tour {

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
