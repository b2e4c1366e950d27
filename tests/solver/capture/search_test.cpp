#include "solver/puzzles/capture/search.h"

#include "tests/solver/capture/brute_force.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::capture {

class CaptureSearchTest : public QObject {
    Q_OBJECT

    const std::vector<std::string> everyPiece_{"knight", "king",  "rook",  "bishop", "queen",
                                               "camel",  "zebra", "wazir", "ferz"};

private slots:
    void agreesWithBruteForce() {
        Random random(1);
        for (int trial = 0; trial < testing::caseCount(1500); ++trial) {
            const Puzzle puzzle = randomPuzzle(random, everyPiece_, 9);
            const Solution played = testing::randomBeginning(random, puzzle, trial % 4);
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle, {.played = played}),
                                          bruteForce(puzzle, played)),
                     QByteArray());
        }
    }
};

CARACOLE_SUITE(CaptureSearchTest)

} // namespace caracole::capture

#include "search_test.moc"
