#include "solver/puzzles/loop/search.h"

#include "tests/solver/loop/brute_force.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::loop {

class LoopSearchTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce() {
        Random random(1);
        for (int left = testing::caseCount(1500); left > 0; --left) {
            const auto [puzzle, played] = randomSample(random, 9);
            const Outcome outcome = solve(puzzle, {.played = played});
            QCOMPARE(testing::flawInProof(puzzle, outcome, bruteForce(puzzle.board, played)),
                     QByteArray());
            QVERIFY(!outcome.solution || std::equal(played.moves.begin(), played.moves.end(),
                                                    outcome.solution->moves.begin()));
        }
    }

    // OEIS A157617 for the even sides; IMO Shortlist 2009 C6, scaled down, for 15.
    void provesThePublishedValues() {
        for (const auto& [side, optimum] :
             {std::pair{2, 4}, {3, 4}, {6, 28}, {8, 52}, {10, 80}, {12, 124}, {15, 192}}) {
            const Puzzle puzzle = testing::makePuzzle("loop", Board(side, side));
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle), optimum), QByteArray());
        }
    }
};

CARACOLE_SUITE(LoopSearchTest)

} // namespace caracole::loop

#include "search_test.moc"
