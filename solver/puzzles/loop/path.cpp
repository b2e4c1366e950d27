#include "solver/engines/frontier/search.h"
#include "solver/puzzles/loop/kinds.h"
#include "solver/puzzles/loop/search.h"
#include "solver/puzzles/route_type.h"

#include <algorithm>
#include <array>

namespace caracole::loop {
namespace {

// Of the squares between two of one kind, one is of each other kind.
void proveKindBound(const Board& board, SearchContext& context) {
    constexpr int mostMarked = 2500;
    std::array<std::vector<Square>, 4> kinds;
    for (int index = 0; index < board.area(); ++index) {
        if (const Square square = board.square(index); board.exists(square)) {
            kinds[kindOf(square)].push_back(square);
        }
    }
    context.poll(board.area() / 4);
    const std::vector<Square>& rarest =
        *std::ranges::min_element(kinds, {}, &std::vector<Square>::size);
    const int count = static_cast<int>(rarest.size());
    context.proveBound(4 * count + 3,
                       pluralPhrase("Loop",
                                    "The rook takes four kinds of square in turn: odd or even "
                                    "row, odd or even column. The board has only %n "
                                    "square(s) of the rarest kind, so a path has at most %1.")
                           .count(count)
                           .arg(4 * count + 3)
                           .about(count <= mostMarked ? rarest : std::vector<Square>()));
}

/// A loop is a path once its last move is left out, and loops have engines of their own.
void offerOpenedLoop(const SearchStart& position, SearchContext& context) {
    Puzzle closed = questionOf(position.puzzle);
    closed.options.clear();
    closed.marks.clear();
    const std::optional<Square> last = routeRulesOf(position.puzzle).last;
    const Solution played = last ? Solution{last, {}} : position.played;
    const Outcome loop =
        searchAside(closed, played, 25 * std::int64_t{closed.board.area()}, context);
    if (loop.solution) {
        std::vector<Square> route = loop.solution->route();
        route.pop_back();
        if (last) {
            std::ranges::reverse(route);
        }
        context.offer(Solution::along(route));
    }
}

} // namespace

void searchPath(const SearchStart& position, SearchContext& context) {
    constexpr int smallArea = 400;
    const RouteRules rules = routeRulesOf(position.puzzle);
    proveKindBound(position.puzzle.board, context);
    if (position.board.area() > smallArea && !(rules.last && position.played.first)) {
        offerOpenedLoop(position, context);
    }
    frontier::search(
        position, rules, [] {}, context);
}

} // namespace caracole::loop
