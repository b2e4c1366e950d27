#include "solver/format/cells/words.h"
#include "solver/format/faults.h"
#include "solver/format/genre.h"
#include "solver/format/meaning/meaning.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace caracole::loose {
namespace {

struct Step {
    int number = 0;
    Square square;

    friend auto operator<=>(const Step&, const Step&) = default;
};

Offset leapBetween(Square from, Square to) {
    const int rows = std::abs(to.row - from.row);
    const int columns = std::abs(to.column - from.column);
    return {std::min(rows, columns), std::max(rows, columns)};
}

/// The piece that makes most of a route's moves, so that a wrong move shows as wrong.
Piece pieceOfRoute(const std::vector<Square>& route) {
    std::map<Offset, std::size_t> counts;
    for (std::size_t step = 1; step < route.size(); ++step) {
        ++counts[leapBetween(route[step - 1], route[step])];
    }
    const std::size_t straight = counts[{0, 1}];
    const std::size_t diagonal = counts[{1, 1}];
    if (std::min(straight, diagonal) > 1 && 2 * (straight + diagonal) >= route.size()) {
        return Piece(Piece::Kind::King);
    }
    for (const auto& [leap, count] : counts) {
        if (2 * count > route.size() && leap != Offset()) {
            return Piece::leaper(leap.rows, leap.columns);
        }
    }
    return {};
}

bool turnsMostly(const std::vector<Square>& route) {
    std::size_t straightOn = 0;
    for (std::size_t step = 2; step < route.size(); ++step) {
        straightOn += route[step] - route[step - 1] == route[step - 1] - route[step - 2] ? 1 : 0;
    }
    return 4 * straightOn < route.size();
}

bool isStartMark(Cell cell) {
    return isAmong(cell, "k K N n S ♘ ♞");
}

/// The numbered squares in order. Empty if the numbers repeat, as the symbols of a board do.
std::vector<Step> numberedSquares(const Rows& grid) {
    std::vector<Step> steps;
    for (int row = 0; row < std::ssize(grid); ++row) {
        for (int column = 0; column < grid[row].width(); ++column) {
            const Cell cell = grid[row].cells[column];
            if (const std::optional<int> number = labelNumber(cell)) {
                if (*number > 0) {
                    steps.push_back({*number, {row, column}});
                }
            } else if (!cell.empty() && !isEmptyMark(cell) && !isHoleMark(cell) &&
                       !isStartMark(cell) && !isAmong(cell, "x X XX xx -1")) {
                return {};
            }
        }
    }
    std::sort(steps.begin(), steps.end());
    std::size_t different = steps.empty() ? 0 : 1;
    for (std::size_t step = 1; step < steps.size(); ++step) {
        different += steps[step].number != steps[step - 1].number ? 1 : 0;
    }
    return different >= 3 && 4 * different >= 3 * steps.size() ? steps : std::vector<Step>();
}

std::vector<Square> routeOf(const std::vector<Step>& steps, int firstNumber, const Layout& layout) {
    std::vector<Square> route;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const int expected = firstNumber + static_cast<int>(index);
        if (const Step& step = steps[index]; step.number != expected) {
            throw InputError(layout.placeOf(step.square),
                             step.number < expected
                                 ? phrase("Import", "Step %1 is on two squares.").arg(step.number)
                                 : phrase("Import", "Step %1 is on no square.").arg(expected));
        }
        route.push_back(steps[index].square);
    }
    return route;
}

} // namespace

Puzzle puzzleForRoute(Board board, const std::vector<Square>& route, const Hints& hints,
                      Interpretation& how) {
    const Piece piece = pieceOfRoute(route);
    const bool isRook = piece == Piece::leaper(0, 1);
    const bool canClose = leapBetween(route.back(), route.front()) <= Offset{0, 1};
    Puzzle puzzle{
        .type = hints.type, .board = std::move(board), .solution = Solution::along(route)};
    if (puzzle.type.empty()) {
        puzzle.type =
            typeFor(isRook && turnsMostly(route) ? Genre::Loop : Genre::Tour).description().id;
        if (isRook && !(canClose && turnsMostly(route))) {
            how.raise(Doubt::About::Type, {},
                      phrase("Import", "This route could be a rook's loop or a tour."));
        }
    }
    const Description& type = typeOf(puzzle).description();
    const Option* closed = type.option("closed");
    const bool isClosed = route.size() > 1 && route.back() == route.front();
    const bool mustClose =
        closed == nullptr || closed->isUsuallyOn ||
        (!hints.type.empty() && hints.openPuzzle != nullptr && closed->isOnIn(*hints.openPuzzle));
    // A grid has no room for the number of the step that closes the route.
    if (mustClose && std::ranges::count(piece.steps(), route.front() - route.back()) > 0) {
        puzzle.solution.extendTo(route.front());
    }
    if (closed != nullptr && (isClosed || mustClose)) {
        closed->set(puzzle, "yes");
    }
    const Option* option = type.option("piece");
    if (option != nullptr && piece != Piece() && option->set(puzzle, piece.name())) {
        how.remarks.push_back(phrase("Import", "The piece that moves: %1.").arg(piece.label()));
    }
    return puzzle;
}

std::optional<Reading> readStepNumbers(const Layout& layout, const Hints& hints,
                                       Interpretation& how) {
    const bool mayBeRoute = hints.type.empty() || visitsOnce(genreOf(hints.type));
    const std::vector<Step> steps = mayBeRoute && layout.goal.empty() && hints.legend.empty()
                                        ? numberedSquares(layout.start)
                                        : std::vector<Step>();
    if (steps.empty()) {
        return std::nullopt;
    }
    how.source = Interpretation::Source::StepNumbers;
    Board board(static_cast<int>(layout.start.size()), layout.start.front().width());
    std::vector<Square> zeros;
    std::vector<Square> marks;
    for (int index = 0; index < board.area(); ++index) {
        const Square square = board.square(index);
        const Cell cell = layout.start[square.row].cells[square.column];
        if (isMissing(cell) || isHoleMark(cell) || isAmong(cell, "x X XX xx")) {
            board.set(square, letter::hole);
        } else if (isStartMark(cell)) {
            marks.push_back(square);
        } else if (labelNumber(cell) == 0) {
            zeros.push_back(square);
        }
    }
    std::vector<Square> route =
        routeOf(steps, !marks.empty() && steps[0].number == 2 ? 2 : 1, layout);
    if (marks.size() > 1) {
        throw InputError(layout.placeOf(marks[1]),
                         phrase("Import", "Step %1 is on two squares.").arg(1));
    }
    // A lone 0 is the first step if it can be, and otherwise a square that was never visited.
    if (marks.empty() && zeros.size() == 1 &&
        std::ranges::count(pieceOfRoute(route).steps(), route.front() - zeros.front()) > 0) {
        marks = zeros;
    } else if (!zeros.empty()) {
        how.remarks.push_back(phrase("Import", "0 was read as a square that is not visited."));
    }
    route.insert(route.begin(), marks.begin(), marks.end());

    Reading reading{puzzleForRoute(std::move(board), route, hints, how)};
    reading.puzzle.title = layout.title;
    findIllegalMove(reading, [&](int step) { return layout.placeOf(route[step % route.size()]); });
    return reading;
}

} // namespace caracole::loose
