#include "solver/format/loose/loose_reader.h"

#include "solver/format/file/entries.h"
#include "solver/format/genre.h"
#include "solver/format/loose/gate/gate.h"
#include "solver/format/loose/long_symbols.h"
#include "solver/format/loose/meaning/meaning.h"
#include "solver/format/moves/move_list.h"
#include "solver/format/moves/move_scanner.h"

#include <algorithm>

namespace caracole {
namespace {

/// Without its puzzle, only a route over the whole board tells enough about the board.
Reading readRouteAlone(const LineReader& moves, const Hints& hints, Interpretation& how) {
    const Place place = LineReader(moves).next()->start();
    auto [board, route] = routeWithoutBoard(moves);
    const bool coversBoard =
        visitsEverySquare(route, board) &&
        (std::ssize(route) <= board.area() + 1 || std::ssize(route) >= 2 * board.area());
    if (route.size() < 2 ||
        (hints.type.empty() ? !coversBoard : !visitsOnce(genreOf(hints.type)))) {
        throw Doubt(Doubt::About::Board, place,
                    phrase("Import", "These are moves, but their board is missing."));
    }
    how.remarks.push_back(phrase("Import", "The board is the smallest that holds the route."));
    Reading reading{loose::puzzleForRoute(std::move(board), route, hints, how)};
    readMoveList(moves, reading);
    return reading;
}

Reading readMovesAlone(const LineReader& moves, const Hints& hints, Interpretation& how) {
    how = {Interpretation::Source::MoveList};
    if (hints.openPuzzle == nullptr) {
        return readRouteAlone(moves, hints, how);
    }
    Reading reading = unanswered(*hints.openPuzzle);
    readMoveList(moves, reading);
    return reading;
}

/// A first line such as "Q1" or "Knight on a1" only looks like moves, if no square follows it.
bool isHeading(LineReader following) {
    const std::optional<Line> next = following.next();
    MoveScanner scanner{Board()};
    scanner.begin(next.value_or(Line()));
    return next && !isComment(*next) && !scanner.next();
}

/// A packed row such as "N100" spells a square, but has a row like "0010" or "oooo" above or below
/// it.
bool isAmongRowsOfDigits(const Line& line, const std::vector<Line>& above, LineReader below) {
    const auto isAlike = [&](const Line& other) {
        return other.text.size() == line.text.size() &&
               other.text.find_first_not_of("0123456789o-#X> ") == std::string_view::npos;
    };
    return (!above.empty() && isAlike(above.back())) || isAlike(below.next().value_or(Line()));
}

std::vector<Reading> readLines(std::string_view text, const Hints& hints) {
    Interpretation how;
    std::vector<Line> lines;
    std::optional<LineReader> moves;
    for (LineReader reader(text); !moves;) {
        const LineReader before = reader;
        const std::optional<Line> line = reader.nextOrBlank();
        if (!line) {
            break;
        }
        if (line->text.empty() || !isLineOfMoves(*line) ||
            isAmongRowsOfDigits(*line, lines, reader)) {
            loose::addLine(lines, *line);
        } else if (lines.empty() && how.remarks.empty() && isHeading(reader)) {
            how.remarks.push_back(skippedLine(*line));
        } else {
            moves = before;
        }
    }

    const loose::Sheet sheet = loose::cutIntoCells(lines);
    std::vector<loose::Layout> layouts = loose::proposeLayouts(sheet, hints);
    const bool hasGrid = !layouts.empty();
    if (!hasGrid && !moves) {
        throw InputError(LineReader(text).next().value_or(Line()).start(),
                         phrase("Import", "There is no board here. Expected a puzzle file, judge "
                                          "input, FEN, a grid or a list of moves."));
    }
    std::vector<Reading> readings;
    if (hasGrid) {
        const loose::Layout layout = loose::decideLayout(sheet, std::move(layouts), hints, how);
        readings = loose::readGrids(layout, hints, how);
        loose::accountForProse(sheet, layout, readings.front().puzzle, hints, how);
    } else {
        readings.push_back(readMovesAlone(*moves, hints, how));
    }
    Reading& reading = readings.back();
    if (reading.interpretation) {
        return readings;
    }
    if (moves && hasGrid && !how.doubt) {
        reading.illegalMove.reset();
        readMoveList(*moves, reading);
        how.remarks.push_back(
            phrase("Import", "The moves below the board were read as a solution."));
    }
    reading.interpretation = std::make_shared<Interpretation>(std::move(how));
    return readings;
}

} // namespace

std::vector<Reading> readLoose(std::string_view text, const Hints& hints) {
    const loose::LongSymbols symbols(text, hints);
    std::vector<Reading> readings = readLines(symbols.text(), symbols.hints());
    Interpretation& how = *readings.front().interpretation;
    symbols.restore(how.legend);
    if (how.doubt) {
        symbols.restore(how.doubt->guess);
    }
    return readings;
}

} // namespace caracole
