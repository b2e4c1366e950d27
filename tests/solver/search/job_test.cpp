#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole {

/// The hand-over between a task's thread and its owner. It also runs under ThreadSanitizer.
class JobTest : public QObject {
    Q_OBJECT

    struct BackgroundSearch {
        explicit BackgroundSearch(const Puzzle& puzzle, Limits limits = {}) {
            task.start(solving(puzzle, {.limits = limits},
                               [this](const Outcome& news) { latest = news; }));
        }

        template <typename Condition> Outcome waitFor(Condition isMet) {
            for (; !isMet(latest) && task.isRunning(); std::this_thread::yield()) {
                task.collect();
            }
            return latest;
        }

        Outcome waitForEnd() {
            return waitFor([](const Outcome&) { return false; });
        }

        Outcome latest;
        LatestTask task;
    };

private slots:
    void onlyTheLatestWorkIsHeardAndNoTwoOverlap() {
        constexpr int last = 300;
        std::atomic<int> atWork = 0;
        std::atomic<bool> overlapped = false;
        std::vector<std::pair<int, int>> heard;
        LatestTask task;
        for (int number = 0; number <= last; ++number) {
            task.start([&, number](LatestTask::Worker& worker) -> LatestTask::News {
                overlapped = overlapped || ++atWork > 1;
                const auto news = [&heard, number] { heard.emplace_back(number, 0); };
                // All but the last run until they are dropped.
                for (; number < last && !worker.stop(); std::this_thread::yield()) {
                    worker.report(news);
                }
                --atWork;
                return [&heard, number] { heard.emplace_back(number, 1); };
            });
            heard.clear();
            while (number % 3 == 0 && number < last && heard.empty()) {
                task.collect();
            }
            QVERIFY(heard.empty() || heard == decltype(heard)({{number, 0}}));
        }
        task.wait();
        QVERIFY(heard.empty() && task.isRunning());
        task.collect();
        QVERIFY(heard == decltype(heard)({{last, 1}}));
        QVERIFY(!task.isRunning() && !overlapped);
    }

    void runsSeveralSearchesSideBySide() {
        Random random(1);
        Board pawns(12, 12);
        testing::scatter(random, pawns, 'k', 1);
        testing::scatter(random, pawns, 'P', 30);
        const Puzzle capture = testing::makePuzzle("capture", pawns);
        // Two of them use the LP library at once.
        BackgroundSearch first(capture);
        BackgroundSearch second(capture);
        BackgroundSearch swap(testing::makePuzzle("swap", testing::boardOf("BBB/.../.../WWW")));
        BackgroundSearch loop(testing::makePuzzle("loop", Board(8, 8)));
        QVERIFY(swap.waitForEnd().length == 16);
        QVERIFY(loop.waitForEnd().length == 52);
        QCOMPARE(first.waitForEnd().status(), Status::Optimal);
        QVERIFY(*first.waitForEnd().solution == *second.waitForEnd().solution);
    }

    void stopKeepsTheBestSoFar() {
        const Puzzle puzzle = testing::tooHardToProve();
        BackgroundSearch search(puzzle, {.seconds = 600});
        const Outcome early =
            search.waitFor([](const Outcome& outcome) { return outcome.length.has_value(); });
        // Read while the search goes on.
        QVERIFY(!typeOf(puzzle).newGame(puzzle)->replay(*early.solution));
        search.task.stop();
        const Outcome last = search.waitForEnd();
        QCOMPARE(last.ending, Ending::Stopped);
        QCOMPARE(last.status(), Status::Feasible);
        QVERIFY(last.length.value() >= early.length.value());
    }

    void reportsAnUnfinishedPuzzleInsteadOfThrowing() {
        BackgroundSearch search(testing::makePuzzle("capture", Board(3, 3)));
        QCOMPARE(search.waitForEnd().ending, Ending::Fault);
    }
};

CARACOLE_SUITE(JobTest)

} // namespace caracole

#include "job_test.moc"
