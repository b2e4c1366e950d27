#include "solver/format/moves/assembler.h"

#include "solver/format/book.h"
#include "solver/format/notation.h"
#include "solver/format/reading.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

namespace caracole {
namespace {

/// People also write a man's own letter, such as B for black, and lend any to a fairy piece.
bool goesBy(const Man& man, char pieceLetter) {
    const auto chessman = std::ranges::find(chessmen(), man.piece(), &Definition::piece);
    return chessman == chessmen().end() || chessman->symbol == pieceLetter ||
           ascii::toLower(man.symbol) == ascii::toLower(pieceLetter);
}

Solution partOf(const Solution& whole, int from, int length) {
    const auto rest = std::span(whole.moves).subspan(from);
    const auto moves = rest.first(std::min<std::size_t>(length, rest.size()));
    return {whole.first ? std::optional(moves.front().from) : std::nullopt,
            {moves.begin(), moves.end()}};
}

std::set<Square> squaresOf(const Solution& solution) {
    const std::vector<Square> route = solution.route();
    return {route.begin(), route.end()};
}

/// How many moves the first solution has, if others may follow it. Any part of a tour is a shorter
/// tour, so that one ends only at an illegal move.
int lengthOfFirst(const Puzzle& puzzle) {
    const std::unique_ptr<Game> game = typeOf(puzzle).newGame(puzzle);
    const std::vector<Move>& moves = puzzle.solution.moves;
    const bool endsWhenSolved = !traitsOf(puzzle).countsSquares();
    int length = 0;
    if (!game->replay({puzzle.solution.first, {}})) {
        while (length < std::ssize(moves) && !(endsWhenSolved && game->isSolved()) &&
               !game->play(moves[length])) {
            ++length;
        }
    }
    return game->isSolved() ? length : 0;
}

/// Whether a second solution begins at a move. A second tour must go over the same ground.
bool beginsAnew(const Puzzle& puzzle, int start, int length) {
    if (length < 2 || start + length > std::ssize(puzzle.solution.moves)) {
        return false;
    }
    const Solution second = partOf(puzzle.solution, start, length);
    if (traitsOf(puzzle).countsSquares()) {
        return squaresOf(second) == squaresOf(partOf(puzzle.solution, 0, length));
    }
    const std::unique_ptr<Game> game = typeOf(puzzle).newGame(puzzle);
    return !game->replay(second) && game->isSolved();
}

} // namespace

MoveAssembler::MoveAssembler(const LineReader& lines, Stops stops, Notation notation,
                             std::optional<Square> walker)
    : lines_(lines), stops_(std::move(stops)), walker_(walker),
      isRoute_(notation != Notation::Moves), joins_(findJoins()) {}

std::optional<int> MoveAssembler::answer(Reading& reading) {
    reading.puzzle.solution = solution();
    const int length = reading.unfinished ? 0 : lengthOfFirst(reading.puzzle);
    if (beginsAnew(reading.puzzle, startAfter(length), length)) {
        setApart(reading, length);
    }
    return judge(reading, 0);
}

std::optional<int> MoveAssembler::judge(Reading& reading, int firstMove) {
    std::optional<int> foul;
    findIllegalMove(reading, [&](int step) { return placeOf(firstMove + foul.emplace(step)); });
    if (!foul && !reading.unfinished) {
        refuseMisnamedPiece(reading.puzzle, firstMove);
    }
    return foul;
}

int MoveAssembler::startAfter(int moves) const {
    const bool hasFalseMove = isRoute_ && joins_ != Joins::Pairs && !restarts_.contains(moves);
    return hasFalseMove ? moves + 1 : moves;
}

void MoveAssembler::setApart(Reading& reading, int length) {
    const Solution whole = std::exchange(reading.puzzle.solution, {});
    reading.puzzle.solution = partOf(whole, 0, length);
    for (int from = startAfter(length); from < std::ssize(whole.moves);
         from = startAfter(from + length)) {
        const std::int64_t count = std::ssize(reading.laterSolutions) + 2;
        if (const auto limit = limitPassedBy(count, count * reading.puzzle.board.area())) {
            throw InputError(placeOf(from + 1), *limit);
        }
        Reading& later = reading.laterSolutions.emplace_back(Reading{reading.puzzle});
        later.puzzle.solution = partOf(whole, from, length);
        if (judge(later, from)) {
            break; // after a slip, nothing tells where the next one begins
        }
    }
}

void MoveAssembler::refuseMisnamedPiece(const Puzzle& puzzle, int firstMove) {
    const std::vector<Move>& moves = puzzle.solution.moves;
    const Men men = menOf(puzzle);
    Board board = puzzle.board;
    for (int index = 0; index < std::min(std::ssize(pieceLetters_) - firstMove, std::ssize(moves));
         ++index) {
        const Move move = moves[index];
        const Man& mover = men.walker() != nullptr ? *men.walker() : men[board.at(move.from)];
        if (const char written = pieceLetters_[firstMove + index];
            written != 0 && !goesBy(mover, written)) {
            throw InputError(placeOf(firstMove + index + 1),
                             phrase("Import", "There is no piece to play \"%1\".")
                                 .arg(written + moveText(board, move)));
        }
        board.move(move.from, move.to);
    }
}

Place MoveAssembler::placeOf(int step) {
    run(step);
    return placeOfWord(wantedWord_);
}

MoveAssembler::Joins MoveAssembler::findJoins() {
    bool hasJoin = false;
    bool alternates = true;
    bool repeatsEnds = true;
    Square before;
    stops_([&](const Stop& stop) {
        const bool isSecond = stopCount_ % 2 == 1;
        hasJoin = hasJoin || stop.isJoined;
        alternates = alternates && stop.isJoined == isSecond;
        repeatsEnds = repeatsEnds && (stopCount_ == 0 || isSecond || stop.square == before);
        before = stop.square;
        ++stopCount_;
    });
    const bool isEven = stopCount_ % 2 == 0;
    if (!hasJoin) {
        // "a1 b3, b3 c5" is a route written move by move.
        return isRoute_ && repeatsEnds && isEven ? Joins::Chains : Joins::None;
    }
    return alternates && isEven ? Joins::Pairs : Joins::Chains;
}

Solution MoveAssembler::run(int wantedStep) {
    solution_ = {};
    solution_.moves.reserve(isRoute_ || joins_ == Joins::Chains ? stopCount_ : stopCount_ / 2);
    pieceLetters_.clear();
    from_.reset();
    isPending_ = false;
    int placedStep = -1;
    stops_([&](const Stop& stop) {
        if (isRoute_ && joins_ != Joins::Pairs) {
            walkTo(stop);
        } else {
            pairUp(stop);
        }
        const int step = static_cast<int>(solution_.moves.size()) + (isPending_ ? 1 : 0);
        // After a dash or a cross, a letter may be that of the man who is taken.
        if (stop.pieceLetter != 0 && !stop.isJoined) {
            pieceLetters_.resize(std::max(step, 1));
            pieceLetters_.back() = stop.pieceLetter;
        }
        if (placedStep < wantedStep && step >= wantedStep) {
            wantedWord_ = stop.word;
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

void MoveAssembler::walkTo(const Stop& stop) {
    // Chess notation leaves out the square that the piece starts on.
    if (!from_) {
        from_ = solution_.first = walker_.value_or(stop.square);
    } else if (stop.square == from_ && (stop.isJoined || joins_ == Joins::None)) {
        solution_.extendTo(stop.square);
    } else if (stop.square == from_) {
        restarts_.insert(static_cast<int>(solution_.moves.size()));
    }
    if (stop.square != from_) {
        solution_.extendTo(stop.square);
    }
    from_ = stop.square;
}

void MoveAssembler::pairUp(const Stop& stop) {
    const bool endsMove = joins_ == Joins::None ? isPending_ : stop.isJoined && from_;
    if (endsMove) {
        solution_.moves.push_back({*from_, stop.square});
    } else if (isPending_) {
        throw lacksEnd();
    }
    isPending_ = !endsMove;
    from_ = stop.square;
    latest_ = stop.word;
}

InputError MoveAssembler::lacksEnd() const {
    return {placeOfWord(latest_),
            phrase("Format", "Expected a move such as b1-c3, not \"%1\".").arg(excerpt(latest_))};
}

Place MoveAssembler::placeOfWord(std::string_view word) const {
    LineReader lines = lines_;
    for (std::optional<Line> line = lines.next(); line && !word.empty(); line = lines.next()) {
        if (word.data() < line->whole.data() + line->whole.size()) {
            return line->placeOf(word);
        }
    }
    return {};
}

} // namespace caracole
