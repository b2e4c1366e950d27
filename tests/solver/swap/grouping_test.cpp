#include "solver/format/notation.h"
#include "solver/puzzles/registry.h"
#include "solver/puzzles/swap/grouping.h"
#include "solver/puzzles/swap/rules.h"
#include "tests/solver/swap/samples.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace caracole::swapping {

class GroupingTest : public QObject {
    Q_OBJECT

    static int runsOf(const Puzzle& puzzle, const Solution& solution) {
        return static_cast<int>(movesByPiece(puzzle.board, solution).size());
    }

    static Outcome asFound(const Puzzle& puzzle) { return solveWith(search, puzzle); }

private slots:
    void anyMovesStayLegalAndReachTheSamePosition() {
        Random random(7);
        int runsSaved = 0;
        for (const Sample& sample : samples()) {
            const Puzzle& puzzle = sample.puzzle;
            const Solution moves = testing::randomBeginning(random, puzzle, 30);
            const int fixed = std::min<int>(random.below(4), std::ssize(moves.moves));
            const Solution grouped = groupedByPiece(puzzle, moves, fixed);
            const auto before = newGame(puzzle);
            const auto after = newGame(puzzle);
            before->replay(moves);
            QVERIFY2(!after->replay(grouped), testing::describe(puzzle, moves));
            QVERIFY(after->board() == before->board() && after->length() == before->length());
            QVERIFY(std::ranges::is_permutation(moves.moves, grouped.moves));
            QVERIFY(std::equal(moves.moves.begin(), moves.moves.begin() + fixed,
                               grouped.moves.begin()));
            QVERIFY(runsOf(puzzle, grouped) <= runsOf(puzzle, moves));
            runsSaved += runsOf(puzzle, moves) - runsOf(puzzle, grouped);
        }
        QVERIFY(runsSaved > 0);
    }

    void everyReportHasTheGroupedOrder() {
        const Puzzle puzzle = swapPuzzle("BBB/.../.../WWW");
        Outcome followed;
        const auto follow = [&](const Outcome& latest) {
            followed.advanceTo(latest, Objective::Fewest);
        };
        const Outcome outcome = solve(puzzle, {.observer = {.onProgress = follow}});
        QCOMPARE(outcome.length, 16);
        QVERIFY(runsOf(puzzle, *outcome.solution) < runsOf(puzzle, *asFound(puzzle).solution));
        QVERIFY(followed.solution == outcome.solution);
        QVERIFY(*solve(puzzle).solution == *outcome.solution);
    }

    void aStoredSolutionKeepsItsOrder() {
        Puzzle puzzle = swapPuzzle("BBB/.../.../WWW");
        puzzle.solution = *asFound(puzzle).solution;
        QVERIFY(groupedByPiece(puzzle, puzzle.solution, 0) != puzzle.solution);
        QVERIFY(*solve(puzzle).solution == puzzle.solution);
    }
};

CARACOLE_SUITE(GroupingTest)

} // namespace caracole::swapping

#include "grouping_test.moc"
