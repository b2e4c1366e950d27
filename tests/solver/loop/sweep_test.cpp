#include "solver/puzzles/loop/sweep.h"

#include "tests/solver/loop/engines.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::loop {

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce() {
        Random random(1);
        for (int left = testing::caseCount(2000); left > 0; --left) {
            const Sample sample = randomSample(random, 8);
            const std::optional<int> optimum = bruteForce(sample.puzzle.board, sample.played);
            QCOMPARE(testing::flawInProof(sample.puzzle, sweepAlone(sample), optimum),
                     QByteArray());
        }
    }

    // OEIS A157617 for the even sides; IMO Shortlist 2009 C6, scaled down, for 3 and 15.
    void provesThePublishedValues() {
        for (const auto& [side, optimum] :
             {std::pair{2, 4}, {3, 4}, {6, 28}, {8, 52}, {10, 80}, {12, 124}, {15, 192}}) {
            const Sample sample = plainSample(side, side);
            QCOMPARE(testing::flawInProof(sample.puzzle, sweepAlone(sample), optimum),
                     QByteArray());
        }
    }

    // There are rows enough for the history to be tidied on the way.
    void drawsTheLoopOnALongBoard() {
        const Sample sample = plainSample(301, 12);
        QCOMPARE(testing::flawInProof(sample.puzzle, sweepAlone(sample), 300 * 12 - 4),
                 QByteArray());
    }

    void usesEveryPositionOfTheFrontier() {
        Sample band = plainSample(63, 63);
        Board& board = band.puzzle.board;
        for (const Square square : board.find(letter::empty)) {
            if (std::abs(square.row - square.column) > 4) {
                board.set(square, letter::hole);
            }
        }
        const std::optional<int> optimum = sweepAlone(band).length;
        QVERIFY(optimum > 63 * 6);
        board = board.mirroredLeftToRight();
        QCOMPARE(testing::flawInProof(band.puzzle, sweepAlone(band), optimum), QByteArray());
        QVERIFY(!canSweep(Patch(64, 64, std::pmr::get_default_resource())));
    }
};

CARACOLE_SUITE(SweepTest)

} // namespace caracole::loop

#include "sweep_test.moc"
