#include "solver/puzzles/route_type.h"

#include "solver/engines/frontier/search.h"
#include "solver/engines/visiting_space.h"
#include "solver/model/visiting_game.h"
#include "solver/puzzles/registry.h"

#include <map>
#include <utility>

namespace caracole {
namespace {

constexpr char lastSquareSymbol = '>';

/// The first square counts as the clue 1.
std::optional<Message> whyCluesCollide(const Puzzle& puzzle, std::optional<Square> first) {
    std::map<int, Square> squares;
    if (first) {
        squares[1] = *first;
    }
    for (const auto& [square, number] : puzzle.clues) {
        if (square == first && number != 1) {
            return phrase("Tour", "%1 is the first square, so it cannot be number %2.")
                .arg(puzzle.board.name(square))
                .arg(number)
                .about({square});
        }
        if (const Square other = squares.emplace(number, square).first->second; other != square) {
            return (other == first
                        ? phrase("Tour", "Number %1 is on %3, but the first square is %2.")
                        : phrase("Tour", "Number %1 is on both %2 and %3."))
                .arg(number)
                .arg(puzzle.board.name(other))
                .arg(puzzle.board.name(square))
                .about({square, other});
        }
    }
    return std::nullopt;
}

} // namespace

RouteRules routeRulesOf(const Puzzle& puzzle) {
    return dynamic_cast<const RouteType&>(typeOf(puzzle)).routeRules(puzzle);
}

Outcome searchAside(const Puzzle& puzzle, const Solution& played, std::int64_t work,
                    SearchContext& context) {
    const auto start = typeOf(puzzle).newGame(puzzle);
    const auto game = start->clone();
    game->replay(played);
    return context.runAside(*start, work, [&](SearchContext& aside) {
        aside.consider(played);
        typeOf(puzzle).search({puzzle, played, game->board(), game->length()}, aside);
    });
}

Mark RouteType::lastSquareMark() {
    return {{lastSquareSymbol, phrase("Tour", "Last square"), Side::White, Artwork::Flag, true},
            "end",
            2};
}

std::vector<Ingredient> RouteType::endsToScatter(char walker) {
    return {{"start", phrase("Tour", "Mark the first square"), {walker}, 0, 0, 1},
            {"end", phrase("Tour", "Mark the last square"), {lastSquareSymbol}, 0, 0, 1}};
}

std::optional<Square> RouteType::lastSquareOf(const Puzzle& puzzle) {
    return puzzle.marks.empty() ? std::nullopt : std::optional(puzzle.marks.begin()->first);
}

std::unique_ptr<StateSpace> RouteType::routeSpace(const SearchStart& start,
                                                  SearchContext& context) {
    return visitingSpace(start, routeRulesOf(start.puzzle), context);
}

void RouteType::countBySweep(const SearchStart& start, int length, Harvest& harvest,
                             SearchContext& context) {
    frontier::count(start, routeRulesOf(start.puzzle), length, harvest, context);
}

std::unique_ptr<Game> RouteType::newGame(const Puzzle& puzzle) const {
    return std::make_unique<VisitingGame>(puzzle.board, men(puzzle), routeRules(puzzle));
}

Convention RouteType::convention(const Puzzle& puzzle) const {
    const RouteRules rules = routeRules(puzzle);
    if (!rules.clues.empty()) {
        return {phrase("Tour", "Every way to fill in the numbers counts."), Likeness::None,
                phrase("Tour", "There is only one way to fill in the numbers.")};
    }
    if (rules.mustClose) {
        return {phrase("Tour", "A closed route counts once, whatever its first square and "
                               "direction."),
                Likeness::None,
                phrase("Tour", "Only one closed route is longest, whatever its first square and "
                               "direction.")};
    }
    if (men(puzzle).walkerOn(puzzle.board)) {
        return {phrase("Tour", "Every sequence of moves from the first square counts."),
                Likeness::None, phrase("Tour", "Only one route from the first square is longest.")};
    }
    if (rules.last) {
        return {phrase("Tour", "Every sequence of moves to the last square counts."),
                Likeness::None, phrase("Tour", "Only one route to the last square is longest.")};
    }
    return {phrase("Tour", "Every sequence of squares counts, so a route and its reverse are two."),
            Likeness::Reversal,
            phrase("Tour", "Only one route is longest, apart from its reverse.")};
}

Traits RouteType::ownTraits(const Puzzle& puzzle) const {
    const RouteRules rules = routeRules(puzzle);
    return {.unit = Traits::Unit::Squares,
            .mustTurn = rules.mustTurn,
            .isUncrossed = rules.isUncrossed,
            .mustClose = rules.mustClose,
            .holesOnlyHinder = true,
            .holesOnlyBlockMoves = true};
}

std::vector<Message> RouteType::ownProblems(const Puzzle& puzzle) const {
    std::vector<Message> found;
    if (const std::optional<Square> last = lastSquareOf(puzzle);
        last && routeRules(puzzle).mustClose) {
        found.push_back(
            phrase("Tour", "A closed route ends where it begins, so it cannot have a last square. "
                           "Do without that square, or let the route stay open.")
                .about({*last}));
    }
    if (auto why = whyCluesCollide(puzzle, men(puzzle).walkerOn(puzzle.board))) {
        found.push_back(std::move(*why));
    }
    return found;
}

std::vector<Message> RouteType::endsText(const Puzzle& puzzle) const {
    std::vector<Message> phrases;
    if (const std::optional<Square> first = men(puzzle).walkerOn(puzzle.board)) {
        phrases.push_back(phrase("Tour", "from %1").arg(puzzle.board.name(*first)));
    }
    if (const std::optional<Square> last = lastSquareOf(puzzle)) {
        phrases.push_back(phrase("Tour", "to %1").arg(puzzle.board.name(*last)));
    }
    return phrases;
}

Message RouteType::withLastSquare(Message task, const Puzzle& puzzle) {
    const std::optional<Square> last = lastSquareOf(puzzle);
    return last ? followedBy(
                      std::move(task),
                      phrase("Tour", "Finish on the flag on %1.").arg(puzzle.board.name(*last)))
                : task;
}

} // namespace caracole
