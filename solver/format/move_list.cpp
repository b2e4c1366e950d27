#include "solver/format/move_list.h"

#include "solver/format/faults.h"
#include "solver/format/grid.h"
#include "solver/format/move_scanner.h"
#include "solver/format/notation.h"
#include "solver/format/short_moves.h"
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

/// How a list ties its squares together.
enum class Joins { None, Pairs, Chains };

Joins joinsOf(const LineReader& lines, const Board& board) {
    int count = 0;
    bool hasJoin = false;
    bool alternates = true;
    forEachStop(lines, board, [&](const Line& /*line*/, const Stop& stop) {
        hasJoin = hasJoin || stop.isJoined;
        alternates = alternates && stop.isJoined == (count++ % 2 == 1);
    });
    if (!hasJoin) {
        return Joins::None;
    }
    return alternates && count % 2 == 0 ? Joins::Pairs : Joins::Chains;
}

/// Turns squares into moves, and can tell where one of the moves was written.
class MoveAssembler {
public:
    MoveAssembler(const LineReader& lines, const Board& board, Notation notation,
                  std::optional<Square> walker = {})
        : lines_(lines), board_(board), walker_(walker), isRoute_(notation != Notation::Moves),
          joins_(joinsOf(lines, board)) {}

    Solution solution() { return run(-1); }

    Place placeOf(int step) {
        run(step);
        return wantedPlace_;
    }

private:
    Solution run(int wantedStep) {
        solution_ = {};
        solution_.moves.reserve(mostMovesIn(lines_.size()));
        from_.reset();
        isPending_ = false;
        int placedStep = -1;
        forEachStop(lines_, board_, [&](const Line& line, const Stop& stop) {
            if (isRoute_ && joins_ != Joins::Pairs) {
                walkTo(stop);
            } else {
                pairUp(line, stop);
            }
            const int step = static_cast<int>(solution_.moves.size()) + (isPending_ ? 1 : 0);
            if (placedStep < wantedStep && step >= wantedStep) {
                wantedPlace_ = line.placeOf(stop.word);
                placedStep = step;
            }
        });
        if (isPending_) {
            throw lacksEnd();
        }
        if (isRoute_ && !solution_.first && !solution_.moves.empty()) {
            solution_.first = solution_.moves.front().from;
        }
        return std::move(solution_);
    }

    void walkTo(const Stop& stop) {
        // Chess notation leaves out the square that the piece starts on.
        if (!from_) {
            from_ = solution_.first = walker_.value_or(stop.square);
        } else if (stop.square == from_ && (stop.isJoined || joins_ == Joins::None)) {
            solution_.extendTo(stop.square);
        }
        if (stop.square != from_) {
            solution_.extendTo(stop.square);
        }
        from_ = stop.square;
    }

    void pairUp(const Line& line, const Stop& stop) {
        const bool endsMove = joins_ == Joins::None ? isPending_ : stop.isJoined && from_;
        if (endsMove) {
            solution_.moves.push_back({*from_, stop.square});
        } else if (isPending_) {
            throw lacksEnd();
        }
        isPending_ = !endsMove;
        from_ = stop.square;
        latest_ = line;
        latest_.text = stop.word;
    }

    InputError lacksEnd() const {
        return {latest_.start(), phrase("Format", "Expected a move such as b1-c3, not \"%1\".")
                                     .arg(excerpt(latest_.text))};
    }

    LineReader lines_;
    const Board& board_;
    std::optional<Square> walker_;
    bool isRoute_;
    Joins joins_;

    Solution solution_;
    std::optional<Square> from_;
    /// Whether a move has begun and not ended.
    bool isPending_ = false;
    Line latest_;
    Place wantedPlace_;
};

} // namespace

bool isLineOfMoves(const Line& line) {
    const auto endsColumnName = [](char one, char next) {
        return ascii::isLetter(one) && ascii::isDigit(next);
    };
    if (std::adjacent_find(line.text.begin(), line.text.end(), endsColumnName) == line.text.end()) {
        return false;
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
        // "4x3" is a size.
        const bool followsDigit =
            first->word.data() > line.text.data() && ascii::isDigit(*(first->word.data() - 1));
        return scanner.strayWord().empty() && !followsDigit &&
               (!couldBePieces || (isAlone && ascii::isLower(first->word[0])));
    }
    return count > 1 && !couldBePieces;
}

void readMoveList(const LineReader& lines, Reading& reading) {
    if (readShortMoves(lines, reading)) {
        return;
    }
    Puzzle& puzzle = reading.puzzle;
    MoveAssembler assembler(lines, puzzle.board, traitsOf(puzzle).notation(),
                            menOf(puzzle).walkerOn(puzzle.board));
    puzzle.solution = assembler.solution();
    findIllegalMove(reading, [&](int step) { return assembler.placeOf(step); });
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
    return {board, MoveAssembler(lines, board, Notation::Route).solution().route()};
}

} // namespace caracole
