#include "solver/format/moves/coordinates.h"

#include "solver/format/genre.h"
#include "solver/format/loose/meaning/meaning.h"
#include "solver/format/moves/assembler.h"
#include "solver/format/moves/move_list.h"
#include "solver/format/moves/number_pairs.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace caracole {
namespace {

struct Axes {
    int origin = 0;
    bool isRowFirst = true;
    bool isFromTop = true;

    /// A square off the board is moved to where it has a name.
    Square squareOf(const NumberPair& pair, const Board& board) const {
        const int row = (isRowFirst ? pair.first : pair.second) - origin;
        const int column = (isRowFirst ? pair.second : pair.first) - origin;
        const Square square{isFromTop ? row : board.rows() - 1 - std::min(row, board.rows()),
                            column};
        return board.contains(square) ? square : Square{-1, board.columns()};
    }

    Message wording() const {
        const Message order = isRowFirst ? phrase("Import", "row, then column")
                                         : phrase("Import", "column, then row");
        return (isFromTop ? phrase("Import", "%1, counted from %2 at the top left")
                          : phrase("Import", "%1, counted from %2 at the bottom left"))
            .arg(order)
            .arg(origin);
    }
};

/// The likeliest first.
std::vector<Axes> axesToTry(const std::vector<NumberPair>& pairs) {
    const bool hasZero = std::ranges::any_of(
        pairs, [](const NumberPair& pair) { return pair.first == 0 || pair.second == 0; });
    std::vector<Axes> all;
    for (const int origin : {hasZero ? 0 : 1, hasZero ? 1 : 0}) {
        all.insert(all.end(), {{origin, true, true},
                               {origin, false, false},
                               {origin, false, true},
                               {origin, true, false}});
    }
    return all;
}

MoveAssembler assemblerFor(const LineReader& lines, const std::vector<NumberPair>& pairs, Axes axes,
                           const Puzzle& puzzle) {
    const auto stops = [&pairs, axes, &puzzle](const auto& visit) {
        for (const NumberPair& pair : pairs) {
            visit({axes.squareOf(pair, puzzle.board), pair.isJoined, pair.word});
        }
    };
    return {lines, stops, traitsOf(puzzle).notation(), menOf(puzzle).walkerOn(puzzle.board)};
}

/// How the moves fare under one convention.
struct Trial {
    Axes axes;
    std::optional<int> foul;
    bool solves = false;
    /// A route may leave out the square that its piece starts on, but programs seldom do.
    bool namesStart = false;
    int length = 0;
    /// The pieces that are still to be taken, or out of their places.
    int workLeft = 0;

    auto merit() const { return std::tuple(!foul, foul.value_or(0), solves, namesStart); }
};

int workLeftIn(const Game& game, const Puzzle& puzzle) {
    const std::string_view cells = game.board().letters();
    int left = game.board().count(game.men().symbols(Role::Prey));
    if (const std::optional<Board> goal = typeOf(puzzle).goal(puzzle)) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            left += cells[index] != goal->letters()[index] ? 1 : 0;
        }
    }
    return left;
}

Trial tryAxes(const LineReader& lines, const std::vector<NumberPair>& pairs, Axes axes,
              const Puzzle& puzzle) {
    const Solution solution = assemblerFor(lines, pairs, axes, puzzle).solution();
    const std::unique_ptr<Game> game = typeOf(puzzle).newGame(puzzle);
    const std::optional<Foul> foul = game->replay(solution);
    return {axes,
            foul ? std::optional(foul->step) : std::nullopt,
            !foul && game->isSolved(),
            solution.first == axes.squareOf(pairs.front(), puzzle.board),
            game->length(),
            workLeftIn(*game, puzzle)};
}

/// Step numbers never repeat, but for the 0 of a square that is not visited.
bool couldBeStepNumbers(const std::vector<NumberPair>& pairs, const Board& board) {
    std::set<int> seen{};
    const auto isNew = [&](int number) { return number == 0 || seen.insert(number).second; };
    return 2 * std::ssize(pairs) == board.area() &&
           std::ranges::all_of(pairs, [&](const NumberPair& pair) {
               return isNew(pair.first) && isNew(pair.second);
           });
}

void doubtRivals(const std::vector<Trial>& trials, const Trial& best, Place place) {
    for (const Trial& rival : trials) {
        if (!best.foul && rival.merit() == best.merit() &&
            (rival.length != best.length || rival.workLeft != best.workLeft)) {
            throw Doubt(Doubt::About::Text, place,
                        phrase("Import", "The moves from line %1 on are legal as %2, and also as "
                                         "%3. Write the squares by name, such as b1-c3.")
                            .arg(place.line)
                            .arg(best.axes.wording())
                            .arg(rival.axes.wording()));
        }
    }
}

bool leavesBoard(const Solution& solution, int step) {
    const Move move = step == 0 ? Move{*solution.first, *solution.first} : solution.moves[step - 1];
    return move.from.row < 0 || move.to.row < 0;
}

void takeMoves(const LineReader& lines, const std::vector<NumberPair>& pairs, Axes axes,
               Reading& reading, Interpretation& how) {
    const std::optional<int> foul =
        assemblerFor(lines, pairs, axes, reading.puzzle).answer(reading);
    if (foul && leavesBoard(reading.puzzle.solution, *foul)) {
        const auto outside = std::ranges::find_if(pairs, [&](const NumberPair& pair) {
            return axes.squareOf(pair, reading.puzzle.board).row < 0;
        });
        reading.illegalMove = InputError(
            reading.illegalMove->place(),
            phrase("Import", "The square (%1) is not on the board.").arg(excerpt(outside->word)));
    }
    how.remarks.push_back(phrase("Import", "The coordinates were read as %1.").arg(axes.wording()));
}

} // namespace

bool readCoordinates(const LineReader& lines, Expecting expecting, Reading& reading,
                     Interpretation& how) {
    const auto [pairs, areMarked] = numberPairsIn(lines);
    if (pairs.size() < 2 || reading.unfinished ||
        (!areMarked && couldBeStepNumbers(pairs, reading.puzzle.board))) {
        return false;
    }
    const bool mustBeLegal = !areMarked && (expecting == Expecting::Anything ||
                                            2 * std::ssize(pairs) == reading.puzzle.board.area());
    std::vector<Trial> trials;
    try {
        for (const Axes axes : axesToTry(pairs)) {
            trials.push_back(tryAxes(lines, pairs, axes, reading.puzzle));
        }
    } catch (const InputError&) {
        if (mustBeLegal) {
            return false;
        }
        throw;
    }
    const Trial& best = *std::ranges::max_element(trials, {}, &Trial::merit);
    if (mustBeLegal && (best.foul || pairs.size() < 3)) {
        return false;
    }
    doubtRivals(trials, best, LineReader(lines).next()->start());
    takeMoves(lines, pairs, best.axes, reading, how);
    return true;
}

std::optional<Reading> readCoordinatesAlone(const LineReader& lines, const Hints& hints,
                                            Interpretation& how) {
    const auto [pairs, areMarked] = numberPairsIn(lines);
    if (pairs.empty() || !hints.legend.empty() ||
        !(hints.type.empty() || visitsOnce(genreOf(hints.type)))) {
        return std::nullopt;
    }
    const Axes axes = axesToTry(pairs).front();
    const int lastRow = std::ranges::max(pairs, {}, &NumberPair::first).first - axes.origin;
    const int lastColumn = std::ranges::max(pairs, {}, &NumberPair::second).second - axes.origin;
    // A smaller table is more likely a grid of digits.
    if (std::min(lastRow, lastColumn) < 2 || std::max(lastRow, lastColumn) >= Board::largestSide) {
        return std::nullopt;
    }
    Board board(lastRow + 1, lastColumn + 1);
    std::vector<Square> route;
    for (const NumberPair& pair : pairs) {
        if (const Square square = axes.squareOf(pair, board);
            route.empty() || route.back() != square) {
            route.push_back(square);
        }
    }
    // A longer list is several tours or has a slip, unless it could be the rows of a grid.
    const bool isTooLong = std::ssize(route) > board.area() + 1;
    if (!visitsEverySquare(route, board) || (isTooLong && !areMarked)) {
        return std::nullopt;
    }
    how.remarks.push_back(phrase("Import", "The board is the smallest that holds the route."));
    Reading reading{loose::puzzleForRoute(std::move(board), route, hints, how)};
    takeMoves(lines, pairs, axes, reading, how);
    return reading;
}

} // namespace caracole
