#include "solver/format/genre.h"
#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/meaning/clue_grid.h"
#include "solver/format/loose/meaning/meaning.h"
#include "solver/format/reading.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace caracole::loose {
namespace {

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
            } else if (!isGround(cell) && !isStartMark(cell)) {
                return {};
            }
        }
    }
    std::sort(steps.begin(), steps.end());
    std::size_t different = steps.empty() ? 0 : 1;
    for (std::size_t step = 1; step < steps.size(); ++step) {
        different += steps[step].number != steps[step - 1].number ? 1 : 0;
    }
    // Two digits could be two kinds of piece, but a longer number is no symbol.
    constexpr int largestDigit = 9;
    const bool areEnough = different >= 3 || (different == 2 && steps.back().number > largestDigit);
    return areEnough && 4 * different >= 3 * steps.size() ? steps : std::vector<Step>();
}

/// The puzzle whose solution the text must be, if it is read for that alone.
const Puzzle* puzzleAnswered(const Hints& hints) {
    return hints.type.empty() ? nullptr : hints.openPuzzle;
}

bool mayBeClues(const std::vector<Step>& steps, int firstNumber, const Hints& hints) {
    return steps.back().number - firstNumber >= std::ssize(steps) &&
           puzzleAnswered(hints) == nullptr &&
           (hints.type.empty() || genreOf(hints.type) == Genre::Tour);
}

/// Whether a rook's route is back at its start, or can get there with one more turn.
bool formsLoop(const std::vector<Square>& route) {
    constexpr std::size_t shortestLoop = 4;
    if (route.size() < shortestLoop) {
        return false;
    }
    const Offset closing = route.front() - route.back();
    return closing == Offset() || (leapBetween(route.back(), route.front()) == Offset{0, 1} &&
                                   closing != route.back() - route[route.size() - 2]);
}

/// Of several tours in a row, the first speaks for all.
void keepFirstTour(std::vector<Square>& route, std::size_t area) {
    if (route.size() > area + 1) {
        const bool closes =
            route.size() % area != 0 && route[area] == route[0] &&
            std::ranges::count(pieceOfRoute(route).steps(), route[0] - route[area - 1]) > 0;
        route.resize(closes ? area + 1 : area);
    }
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

Puzzle puzzleForRoute(Board board, std::vector<Square> route, const Hints& hints,
                      Interpretation& how) {
    keepFirstTour(route, board.area());
    const Piece piece = hints.piece.value_or(pieceOfRoute(route));
    const bool isRook = !hints.piece && piece == Piece::leaper(0, 1);
    const bool canClose = leapBetween(route.back(), route.front()) <= Offset{0, 1};
    Puzzle puzzle{
        .type = hints.type, .board = std::move(board), .solution = Solution::along(route)};
    if (puzzle.type.empty()) {
        puzzle.type =
            typeFor(isRook && turnsMostly(route) ? Genre::Loop : Genre::Tour).description().id;
        if (isRook && !(canClose && turnsMostly(route))) {
            how.raise(Doubt::About::Type, {},
                      canClose ? phrase("Import", "This route could be a rook's loop or a tour.")
                               : phrase("Import", "This route could be a rook's path or a tour."));
        }
    }
    const Description& type = typeOf(puzzle).description();
    const Option* closed = type.option("closed");
    const bool isClosed = route.size() > 1 && route.back() == route.front();
    const Puzzle* answered = puzzleAnswered(hints);
    const bool mustClose = answered != nullptr ? traitsOf(*answered).mustClose
                                               : closed->isUsuallyOn && formsLoop(route);
    // A grid has no room for the number of the step that closes the route.
    if (mustClose && std::ranges::count(piece.steps(), route.front() - route.back()) > 0) {
        puzzle.solution.extendTo(route.front());
    }
    closed->set(puzzle, isClosed || mustClose ? "yes" : "no");
    if (closed->isUsuallyOn && !closed->isOnIn(puzzle)) {
        how.remarks.push_back(
            phrase("Import", "The route does not close, so it was read as an open path."));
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
    const std::vector<Step> steps =
        mayBeRoute && hints.legend.empty() ? numberedSquares(layout.start()) : std::vector<Step>();
    if (steps.empty()) {
        return std::nullopt;
    }
    how.source = Interpretation::Source::StepNumbers;
    Board board(static_cast<int>(layout.start().size()), layout.start().front().width());
    std::vector<Square> zeros;
    std::vector<Square> marks;
    std::vector<Square> stars;
    for (int index = 0; index < board.area(); ++index) {
        const Square square = board.square(index);
        const Cell cell = layout.at(square);
        if (isMissing(cell) || isCrossedOut(cell)) {
            board.set(square, letter::hole);
        } else if (isStartMark(cell)) {
            marks.push_back(square);
        } else if (labelNumber(cell) == 0) {
            zeros.push_back(square);
        } else if (cell.starts_with('*')) {
            stars.push_back(square);
        }
    }
    if (marks.size() > 1) {
        throw InputError(layout.placeOf(marks[1]),
                         phrase("Import", "Step %1 is on two squares.").arg(1));
    }
    const int firstNumber = !marks.empty() && steps[0].number > 1 ? 2 : 1;
    if (mayBeClues(steps, firstNumber, hints)) {
        const auto first = marks.empty() ? std::nullopt : std::optional(marks.front());
        if (std::optional<Reading> clues = readClueGrid(layout, board, steps, first, hints, how)) {
            return clues;
        }
    }
    std::vector<Square> route = routeOf(steps, firstNumber, layout);
    if (!stars.empty()) {
        how.raise(Doubt::About::Text, layout.placeOf(stars.front()),
                  phrase("Import", "A star could be a hole, or a square that is not visited. Write "
                                   "# for a hole, and a dot for such a square."));
    }
    if (marks.empty() && zeros.size() == 1 &&
        std::ranges::count(pieceOfRoute(route).steps(), route.front() - zeros.front()) > 0) {
        marks = zeros;
    } else if (marks.empty() && zeros.size() == 1) {
        how.raise(Doubt::About::Text, layout.placeOf(zeros.front()),
                  phrase("Import", "0 could be the first step, from which no move leads to 1, or a "
                                   "square that is not visited. Write a dot for such a square."));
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
