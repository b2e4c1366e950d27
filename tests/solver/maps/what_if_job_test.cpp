#include "solver/study/maps/what_if_job.h"

#include "tests/solver/maps/samples.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/suite.h"

namespace caracole {

/// The threads' hand-over. It also runs under ThreadSanitizer.
class WhatIfJobTest : public QObject {
    Q_OBJECT

    static WhatIfTable lastTableOf(const WhatIfJob& job) {
        for (int proved = 0; !job.hasExited(); QTest::qSleep(1)) {
            const int before = std::exchange(proved, job.latest().provedCount());
            QTest::qVerify(proved >= before, "proofs are kept", "", __FILE__, __LINE__);
        }
        return job.latest();
    }

private slots:
    void severalThreadsFillTheTable() {
        Random random(3);
        for (const char* type : {"capture", "swap", "loop", "tour"}) {
            const Puzzle puzzle = testing::smallPuzzle(random, type);
            const WhatIfTable table = lastTableOf(WhatIfJob(WhatIfTable(puzzle), {}, 4));
            int variant = WhatIfTable::plain;
            for (const Square square : table.freeSquares()) {
                QVERIFY(table.optimum(++variant).isProved());
                QCOMPARE(table.optimum(variant).best,
                         testing::optimumByBruteForce(testing::withHole(puzzle, square)));
            }
        }
    }

    void aTimeLimitLeavesSquaresUnproved() {
        const WhatIfTable empty(testing::makePuzzle("loop", Board(8, 8)));
        const WhatIfTable table = lastTableOf(WhatIfJob(empty, {.seconds = 0}, 2));
        for (const Square square : table.freeSquares()) {
            QCOMPARE(table.effectOn(square)->kind, HoleEffect::Kind::Unknown);
        }
    }

    void aHardSearchGivesUpItsTurnAndAStopEndsAll() {
        WhatIfJob job(WhatIfTable(testing::tooHardToProve()), {.seconds = 1e6}, 1);
        while (!job.latest().optimum(WhatIfTable::plain).bound) {
            QTest::qSleep(1);
        }
        job.stop();
        QVERIFY(!lastTableOf(job).optimum(WhatIfTable::plain).isProved());
    }
};

CARACOLE_SUITE(WhatIfJobTest)

} // namespace caracole

#include "what_if_job_test.moc"
