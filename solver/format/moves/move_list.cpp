#include "solver/format/moves/move_list.h"

#include "solver/format/chess/movetext.h"
#include "solver/format/grid.h"
#include "solver/format/moves/assembler.h"
#include "solver/format/moves/move_scanner.h"
#include "solver/format/moves/short_moves.h"
#include "solver/format/reading.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole {
namespace {

/// Stands in for a board that is not known yet. Its rank 1 is row 0.
Board anyBoard() {
    constexpr int alphabet = 26;
    return {1, alphabet};
}

/// Calls `visit(line, stop)` for each square named.
template <typename Visit> void forEachStop(LineReader lines, const Board& board, Visit visit) {
    MoveScanner scanner(board);
    while (const std::optional<Line> line = lines.next()) {
        scanner.begin(*line);
        while (const std::optional<Stop> stop = scanner.next()) {
            visit(*line, *stop);
        }
        if (const std::string_view stray = scanner.strayWord(); !stray.empty()) {
            throw InputError(
                line->placeOf(stray),
                phrase("Format", "Expected a move such as b1-c3, not \"%1\".").arg(excerpt(stray)));
        }
    }
}

Stops stopsIn(const LineReader& lines, const Board& board) {
    return [lines, &board](const auto& visit) {
        forEachStop(lines, board, [&](const Line& /*line*/, const Stop& stop) { visit(stop); });
    };
}

void readSquares(const LineReader& lines, Reading& reading) {
    const Puzzle& puzzle = reading.puzzle;
    MoveAssembler(lines, stopsIn(lines, puzzle.board), traitsOf(puzzle).notation(),
                  menOf(puzzle).walkerOn(puzzle.board))
        .answer(reading);
}

/// "1. Nb3", whatever follows it.
bool beginsMovetext(std::string_view text) {
    std::string_view rest = text.substr(std::min(text.find_first_not_of("1."), text.size()));
    return text.starts_with("1.") && namesItsPiece(takeWord(rest));
}

} // namespace

bool isLineOfMoves(const Line& line) {
    const auto endsColumnName = [](char one, char next) {
        return ascii::isLetter(one) && ascii::isDigit(next);
    };
    if (std::adjacent_find(line.text.begin(), line.text.end(), endsColumnName) == line.text.end()) {
        return false;
    }
    if (beginsMovetext(line.text)) {
        return true;
    }
    MoveScanner scanner(anyBoard());
    scanner.begin(line);
    int count = 0;
    // "W1 W2 W3" is a row of numbered pieces.
    bool couldBePieces = true;
    std::optional<Stop> first;
    while (const std::optional<Stop> stop = scanner.next()) {
        // "N000" and "k0P0" are rows of a grid whose empty squares are zeros.
        if (stop->word[stop->word.find_first_of("0123456789")] == '0') {
            return false;
        }
        first = first.value_or(*stop);
        ++count;
        couldBePieces = couldBePieces && !stop->isJoined && stop->word.size() == 2 &&
                        std::string_view("wbWB").find(stop->word[0]) != std::string_view::npos;
    }
    if (count == 1) {
        const bool isAlone = line.text.find_first_of("|,;\t") == std::string_view::npos &&
                             line.text.find(". .") == std::string_view::npos;
        // "4p3" is a rank of FEN.
        const bool followsDigit =
            first->word.data() > line.text.data() && ascii::isDigit(*(first->word.data() - 1));
        return scanner.strayWord().empty() && !followsDigit &&
               (!couldBePieces || (isAlone && ascii::isLower(first->word[0])));
    }
    return count > 1 && !couldBePieces;
}

Reading unanswered(const Puzzle& puzzle) {
    Reading reading{puzzle};
    reading.puzzle.solution = {};
    findProblem(reading, [](Square /*square*/) { return Place(); });
    return reading;
}

void readMoveList(const LineReader& lines, Reading& reading) {
    if (const std::optional<Movetext> game = Movetext::of(lines)) {
        readMoveList(*game, reading);
    } else if (!readShortMoves(lines, {}, reading)) {
        readSquares(lines, reading);
    }
}

void readMoveList(const Movetext& game, Reading& reading) {
    if (!readShortMoves(game.lines(), game.sides(), reading)) {
        readSquares(game.lines(), reading);
    }
}

std::pair<Board, std::vector<Square>> routeWithoutBoard(const LineReader& lines) {
    int rows = 1;
    int columns = 1;
    forEachStop(lines, anyBoard(), [&](const Line& line, const Stop& stop) {
        rows = std::max(rows, 1 - stop.square.row);
        columns = std::max(columns, stop.square.column + 1);
        if (std::max(rows, columns) > Board::largestSide) {
            throw InputError(line.placeOf(stop.word), boardTooLarge());
        }
    });
    const Board board(rows, columns);
    return {board, MoveAssembler(lines, stopsIn(lines, board), Notation::Route).solution().route()};
}

bool visitsEverySquare(const std::vector<Square>& route, const Board& board) {
    std::vector<bool> visited(board.area());
    for (const Square square : route) {
        if (board.contains(square)) {
            visited[board.index(square)] = true;
        }
    }
    return std::count(visited.begin(), visited.end(), true) == board.area();
}

} // namespace caracole
