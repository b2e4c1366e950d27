#include "solver/driver/job.h"

#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole {

/// The worker's hand-over. This is the test that runs under ThreadSanitizer.
class JobTest : public QObject {
    Q_OBJECT

    template <typename Condition> static Outcome waitFor(const Job& job, Condition isMet) {
        Outcome outcome = job.latest();
        while (!isMet(outcome) && outcome.ending == Ending::None) {
            std::this_thread::yield();
            outcome = job.latest();
        }
        return outcome;
    }

    static Outcome waitForEnd(const Job& job) {
        return waitFor(job, [](const Outcome&) { return false; });
    }

private slots:
    void runsSeveralSearchesSideBySide() {
        Random random(1);
        Board pawns(12, 12);
        testing::scatter(random, pawns, 'k', 1);
        testing::scatter(random, pawns, 'P', 30);
        const Puzzle capture = testing::makePuzzle("capture", pawns);
        // Two of them use the LP library at once.
        const Job first(capture, {});
        const Job second(capture, {});
        const Job swap(testing::makePuzzle("swap", testing::boardOf("BBB/.../.../WWW")), {});
        const Job loop(testing::makePuzzle("loop", Board(8, 8)), {});
        QVERIFY(waitForEnd(swap).length == 16);
        QVERIFY(waitForEnd(loop).length == 52);
        QCOMPARE(waitForEnd(first).status(), Status::Optimal);
        QVERIFY(*waitForEnd(first).solution == *waitForEnd(second).solution);
    }

    void stopKeepsTheBestSoFar() {
        const Puzzle puzzle = testing::tooHardToProve();
        Job job(puzzle, {.seconds = 600});
        const Outcome early =
            waitFor(job, [](const Outcome& outcome) { return outcome.length.has_value(); });
        // Read while the search goes on.
        QVERIFY(!typeOf(puzzle).newGame(puzzle)->replay(*early.solution));
        job.stop();
        const Outcome last = waitForEnd(job);
        QCOMPARE(last.ending, Ending::Stopped);
        QCOMPARE(last.status(), Status::Feasible);
        QVERIFY(last.length.value() >= early.length.value());
    }

    void reportsAnUnfinishedPuzzleInsteadOfThrowing() {
        const Job job(testing::makePuzzle("capture", Board(3, 3)), {});
        QCOMPARE(waitForEnd(job).ending, Ending::Fault);
    }
};

CARACOLE_SUITE(JobTest)

} // namespace caracole

#include "job_test.moc"
