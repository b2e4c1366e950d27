#include "solver/puzzles/registry.h"
#include "tests/bench/bench.h"
#include "tests/support/boards.h"

#include <string>

namespace caracole::bench {
namespace {

using testing::makePuzzle;

Case betweenEnds(int side, int holePercent, const char* type = "tour") {
    Random random(side);
    Puzzle puzzle =
        makePuzzle(type, testing::holedBoard(random, side, side, holePercent), {{"closed", "no"}});
    puzzle.marks[random.pick(puzzle.board.find(letter::empty))] =
        typeOf(puzzle).description().marks.front().symbol;
    testing::scatter(random, puzzle.board, testing::walker, 1);
    return {sizeText(side, side) + (traitsOf(puzzle).mustTurn ? " path, " : ", ") +
                std::to_string(holePercent) + "% holes, both ends",
            puzzle, 2};
}

/// Its first and last number and some of the others come from a tour of a holed board.
Case withClues(int side, const char* piece, int cluePercent, bool withBaseline = false) {
    Random random(side);
    Puzzle puzzle =
        makePuzzle("tour", testing::holedBoard(random, side, side, 5), {{"piece", piece}});
    const std::vector<Square> route =
        solve(puzzle, {.limits = {.work = 10'000'000}}).solution->route();
    for (int number = 1; number <= std::ssize(route); ++number) {
        if (number == 1 || number == std::ssize(route) || random.percent(cluePercent)) {
            puzzle.clues[route[number - 1]] = number;
        }
    }
    return {sizeText(side, side) + ", " + piece + ", " + std::to_string(puzzle.clues.size()) +
                " clues",
            puzzle, 2, withBaseline};
}

Case uncrossed(int rows, int columns, bool isClosed, double seconds) {
    return {sizeText(rows, columns) + (isClosed ? ", uncrossed, closed" : ", uncrossed"),
            makePuzzle("tour", Board(rows, columns),
                       {{"uncrossed", "yes"}, {"closed", isClosed ? "yes" : "no"}}),
            seconds, rows * columns <= 49};
}

Case rookPath(int side, double seconds) {
    return {sizeText(side, side) + " path",
            makePuzzle("loop", Board(side, side), {{"closed", "no"}}), seconds, side <= 12};
}

} // namespace

Suite routeSuite() {
    return {"depth-first search",
            byTheRules,
            {betweenEnds(100, 5), betweenEnds(100, 25), withClues(7, "knight", 15, true),
             withClues(10, "king", 10, true), withClues(15, "wazir", 15, true),
             withClues(30, "king", 35), uncrossed(6, 6, false, 2), uncrossed(7, 7, false, 5),
             uncrossed(8, 8, false, 60), uncrossed(8, 8, true, 5), uncrossed(7, 20, true, 5),
             uncrossed(16, 16, false, 2), uncrossed(1000, 1000, false, 2), rookPath(12, 2),
             rookPath(15, 2), rookPath(18, 60), rookPath(1000, 2), betweenEnds(100, 3, "loop")}};
}

} // namespace caracole::bench
