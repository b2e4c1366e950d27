#include "solver/study/maps/filler.h"

#include "solver/driver/latest_task.h"
#include "solver/study/maps/what_if_table.h"
#include "tests/solver/maps/samples.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/suite.h"

namespace caracole {

/// The threads' hand-over. It also runs under ThreadSanitizer.
class WhatIfJobTest : public QObject {
    Q_OBJECT

    static void start(LatestTask& task, Filler<WhatIfTable>& filler) {
        task.start([&filler](LatestTask::Worker& worker) {
            filler.run(worker.stop());
            return nullptr;
        });
    }

    /// Reads the table while it is being filled.
    static WhatIfTable lastTableOf(Filler<WhatIfTable> filler) {
        LatestTask task;
        start(task, filler);
        for (int proved = 0; task.isRunning(); QTest::qSleep(1)) {
            const int before = std::exchange(proved, filler.latest().provedCount());
            QTest::qVerify(proved >= before, "proofs are kept", "", __FILE__, __LINE__);
            task.collect();
        }
        return filler.latest();
    }

private slots:
    void severalThreadsFillTheTable() {
        Random random(3);
        for (const char* type : {"capture", "swap", "loop", "tour"}) {
            const Puzzle puzzle = testing::smallPuzzle(random, type);
            const WhatIfTable table = lastTableOf(Filler(WhatIfTable(puzzle), {.threads = 4}));
            QVERIFY(!table.freeSquares().empty());
            int variant = WhatIfTable::plain;
            for (const Square square : table.freeSquares()) {
                QVERIFY(table.optimum(++variant).isProved());
                QCOMPARE(table.optimum(variant).length,
                         testing::optimumByBruteForce(testing::withHoleToggled(puzzle, square)));
            }
        }
    }

    void aTimeLimitLeavesSquaresUnproved() {
        const WhatIfTable empty(testing::makePuzzle("loop", Board(8, 8)));
        const WhatIfTable table = lastTableOf(Filler(empty, {.seconds = 0, .threads = 2}));
        QCOMPARE(table.freeSquares().size(), 64U);
        for (const Square square : table.freeSquares()) {
            QCOMPARE(table.effectOn(square)->kind, ChangeEffect::Kind::Unknown);
        }
    }

    void aHardSearchGivesUpItsTurnAndAStopEndsAll() {
        Filler filler(WhatIfTable(testing::tooHardToProve()), {.seconds = 1e6});
        LatestTask task;
        start(task, filler);
        while (!filler.latest().optimum(WhatIfTable::plain).bound) {
            QTest::qSleep(1);
        }
        task.stop();
        task.wait();
        QVERIFY(!filler.latest().optimum(WhatIfTable::plain).isProved());
    }
};

CARACOLE_SUITE(WhatIfJobTest)

} // namespace caracole

#include "what_if_job_test.moc"
