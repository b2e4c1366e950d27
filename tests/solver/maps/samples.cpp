#include "tests/solver/maps/samples.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"

#include <algorithm>

namespace caracole::testing {
namespace {

Board smallBoard(Random& random, int longestSide) {
    const int rows = random.between(2, 4);
    const int columns = random.between(3, longestSide);
    return holedBoard(random, rows, columns, 12);
}

std::string anyOf(Random& random, const std::vector<std::string>& values) {
    return random.pick(values);
}

Puzzle anySmallPuzzle(Random& random, const std::string& type) {
    Board board = smallBoard(random, type == "capture" || type == "loop" ? 5 : 4);
    const std::string yesOrNo = anyOf(random, {"yes", "no"});
    const std::string piece =
        anyOf(random, {"knight", "knight", "king", "rook", "bishop", "queen"});
    if (type == "swap") {
        const int pairs = board.area() <= 9 ? random.between(1, 2) : 1;
        scatter(random, board, 'W', pairs);
        scatter(random, board, 'B', pairs);
        return makePuzzle(type, board,
                          {{"piece", piece},
                           {"safe", yesOrNo},
                           {"turns", anyOf(random, {"any", "any", "white-first"})},
                           {"count", anyOf(random, {"moves", "moves", "plays"})}});
    }
    scatter(random, board, 'k', type == "capture" ? 1 : random.below(2));
    if (type == "capture") {
        scatter(random, board, 'P', random.below(4));
        scatter(random, board, 'p', random.below(2));
        return makePuzzle(type, board, {{"piece", piece}, {"closed", yesOrNo}});
    }
    if (type == "tour") {
        const std::string leaper =
            board.area() > 12 ? "knight" : anyOf(random, {"knight", "wazir"});
        return makePuzzle(type, board, {{"piece", leaper}, {"closed", yesOrNo}});
    }
    return makePuzzle(type, board);
}

} // namespace

Puzzle smallPuzzle(Random& random, const std::string& type) {
    Puzzle puzzle = anySmallPuzzle(random, type);
    return typeOf(puzzle).problems(puzzle).empty() ? puzzle : smallPuzzle(random, type);
}

Puzzle smallRoutePuzzle(Random& random) {
    const int rows = random.between(2, 4);
    const Board board = holedBoard(random, rows, random.between(3, 4), 10 * random.below(2));
    const std::string closed = anyOf(random, {"yes", "no", "no"});
    const std::string piece =
        board.area() > 9 ? anyOf(random, {"knight", "wazir"}) : anyOf(random, {"knight", "king"});
    const std::string uncrossed = anyOf(random, {"yes", "no"});
    const bool isTour = random.percent(65);
    Puzzle puzzle =
        isTour ? makePuzzle("tour", board,
                            {{"piece", piece}, {"closed", closed}, {"uncrossed", uncrossed}})
               : makePuzzle("loop", board, {{"closed", closed}});
    const std::vector<Square> squares = board.find(letter::empty);
    if (squares.empty()) {
        return smallRoutePuzzle(random);
    }
    scatter(random, puzzle.board, 'k', random.below(2));
    if (closed == "no" && random.percent(40)) {
        puzzle.marks[random.pick(squares)] = typeOf(puzzle).description().marks.front().symbol;
    }
    // Clues drawn at random would seldom have a solution.
    if (const auto solution = isTour && random.percent(40) ? solve(puzzle).solution : nullptr) {
        const std::vector<Square> route = solution->route();
        const int index = random.below(std::max(1, static_cast<int>(route.size()) - 1));
        puzzle.clues[route[index]] = index + 1;
    }
    return typeOf(puzzle).problems(puzzle).empty() ? puzzle : smallRoutePuzzle(random);
}

bool allows(const Verdict& known, std::optional<int> truth, Objective objective) {
    if (!truth) {
        return !known.length;
    }
    return !known.isImpossible && !(known.length && isBetter(objective, *known.length, *truth)) &&
           !(known.bound && isBetter(objective, *truth, *known.bound));
}

Puzzle withHoleToggled(Puzzle puzzle, Square square) {
    const char content = puzzle.board.exists(square) ? letter::hole : letter::empty;
    puzzle.board.set(square, content);
    if (puzzle.goal) {
        puzzle.goal->set(square, content);
    }
    return puzzle;
}

} // namespace caracole::testing
