#include "tests/support/brute_force.h"

#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"
#include "tests/support/capture_brute_force.h"
#include "tests/support/loop_brute_force.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/route_brute_force.h"
#include "tests/support/swap_brute_force.h"
#include "tests/support/tour_brute_force.h"

namespace caracole::testing {

std::optional<int> optimumByBruteForce(const Puzzle& puzzle, const Solution& played) {
    if (keyOfVersion2(puzzle) && !traitsOf(puzzle).countsSquares()) {
        return menByBruteForce(puzzle, played).optimum;
    }
    // The two quick ones for routes take any piece, but no other rule of format 2.
    Puzzle withUsualPiece = puzzle;
    withUsualPiece.options.erase("piece");
    if (keyOfVersion2(withUsualPiece)) {
        return routes::listByBruteForce(puzzle, played).optimum;
    }
    if (puzzle.type == "capture") {
        return capture::bruteForce(puzzle, played);
    }
    if (puzzle.type == "swap") {
        return swapping::BruteForce(puzzle).optimum(played);
    }
    return puzzle.type == "loop" ? loop::bruteForce(puzzle.board, played)
                                 : tour::longestByBruteForce(puzzle, played);
}

Puzzle tinyPuzzle(Random& random, std::string_view type) {
    using Words = std::vector<std::string>;
    if (type == "capture") {
        return capture::randomPuzzle(random, {"knight", "king", "rook", "bishop", "queen"}, 4);
    }
    if (type == "solitaire") {
        return randomMenPuzzle(random, type);
    }
    const int shortSide = type == "loop" ? 4 : 3;
    const int rows = random.between(shortSide, shortSide + 1);
    Board board = holedBoard(random, rows, type == "swap" ? 3 : shortSide + 1, 8);
    if (type == "swap") {
        const int side = random.between(1, 2);
        scatter(random, board, 'W', side);
        scatter(random, board, 'B', side);
        return makePuzzle("swap", board,
                          {{"piece", random.pick(Words{"knight", "knight", "wazir", "rook"})},
                           {"turns", random.pick(Words{"any", "any", "white-first"})},
                           {"count", random.pick(Words{"moves", "plays"})},
                           {"safe", random.pick(Words{"no", "no", "yes"})}});
    }
    scatter(random, board, walker, random.below(2));
    if (type == "loop") {
        return makePuzzle("loop", board);
    }
    return makePuzzle("tour", board,
                      {{"piece", random.pick(Words{"knight", "wazir"})},
                       {"closed", random.pick(Words{"no", "yes"})}});
}

} // namespace caracole::testing
