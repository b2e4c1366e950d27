#include "solver/puzzles/tour/clues/task.h"

#include "solver/puzzles/route_type.h"

#include <algorithm>

namespace caracole::tour::clues {

Task::Task(const SearchStart& position, SearchContext& context)
    : board_(position.puzzle.board), rules_(routeRulesOf(position.puzzle)),
      reach_(board_, rules_, context),
      playedCount_(
          position.played.moves.empty() ? 0 : static_cast<int>(position.played.moves.size()) + 1) {
    for (const auto& [square, number] : rules_.clues) {
        givens_[number - 1] = reach_.graph().node(square);
    }
    for (int step = 0; const Square square : position.played.route()) {
        givens_[step++] = reach_.graph().node(square);
    }
}

int Task::leastLength() const {
    constexpr int shortestCycle = 3;
    return std::max(givens_.rbegin()->first + 1, rules_.mustClose ? shortestCycle : 1);
}

std::optional<Givens> Task::withEnd(Givens givens, int length) const {
    if (!rules_.last) {
        return rules_.mustClose && length % reach_.stride() != 0 ? std::nullopt
                                                                 : std::optional(std::move(givens));
    }
    const int last = reach_.graph().node(*rules_.last);
    const bool fits = std::ranges::all_of(givens, [&](std::pair<int, int> given) {
        const auto [step, node] = given;
        return (node == last) == (step == length - 1) &&
               reach_.suitsSides(node, last, length - 1 - step);
    });
    givens[length - 1] = last;
    return fits ? std::optional(std::move(givens)) : std::nullopt;
}

} // namespace caracole::tour::clues
