#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/search/scheduler.h"
#include "solver/search/threads.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <latch>
#include <set>
#include <thread>

namespace caracole {

/// Methods that stand apart, on one thread and on several.
class SideBySideJobTest : public QObject {
    Q_OBJECT

    using Step = std::function<void(SearchContext& own)>;

    /// Runs methods that repeat one step each for ever, side by side from the start.
    static Outcome run(const std::vector<Step>& steps, const SolveOptions& options) {
        const Search search = [&](const SearchStart&, SearchContext& context) {
            context.poll(Scheduler::workAlone);
            Scheduler scheduler(context);
            for (const Step& step : steps) {
                scheduler.addApart({.method = {"step"}}, [&](SearchContext& own) {
                    return [&](std::int64_t work) {
                        step(own);
                        own.poll(work);
                        return true;
                    };
                });
            }
            while (scheduler.hasMethodsLeft()) {
                scheduler.runNext();
            }
        };
        return solveWith(search, testing::tooHardToProve(), options);
    }

    static void idle(SearchContext& /*own*/) {}

    [[noreturn]] static void workForEver(SearchContext& own) {
        for (;;) {
            own.poll();
        }
    }

    static void giveUp(SearchContext& own) { own.proveImpossible(phrase("Test", "None.")); }

private slots:
    void methodsRunAtOnceAndStopReachesEach() {
        std::atomic<bool> stop = false;
        std::latch together(3);
        const Step step = [&](SearchContext& own) {
            together.arrive_and_wait();
            stop = true;
            workForEver(own);
        };
        const Outcome outcome =
            run({step, step, step}, {.limits = {.threads = 3}, .observer = {.stop = &stop}});
        QCOMPARE(outcome.ending, Ending::Stopped);
    }

    void aProofCallsOffTheLaterMethods() {
        std::latch together(2);
        const auto afterBothBegin = [&](void (*step)(SearchContext&)) {
            return [&together, step](SearchContext& own) {
                together.arrive_and_wait();
                step(own);
            };
        };
        const Outcome outcome = run({afterBothBegin(giveUp), afterBothBegin(workForEver)},
                                    {.limits = {.seconds = 1e6, .threads = 2}});
        QCOMPARE(outcome.status(), Status::Impossible);
        QCOMPARE(outcome.work, run({giveUp, workForEver}, {}).work);
    }

    void aBoundReachesTheOthersAtTheNextMeeting() {
        std::vector<int> seen;
        const Step prove = [](SearchContext& own) {
            own.proveBound(*own.bound() - 4, phrase("Test", "Fewer."));
        };
        const Step watch = [&](SearchContext& own) {
            seen.push_back(*own.bound());
            if (seen.size() == 3) {
                giveUp(own);
            }
        };
        run({prove, watch}, {.limits = {.threads = 2}});
        const int squares = testing::tooHardToProve().board.squareCount();
        QCOMPARE(seen, std::vector({squares, squares - 4, squares - 8}));
    }

    void theMemoryLimitIsForAllTogether() {
        const auto peakOn = [](int threads) {
            const Search search = [](const SearchStart&, SearchContext& context) {
                context.poll(Scheduler::workAlone);
                Scheduler scheduler(context);
                for (const std::size_t growth : {1000, 3000, 7000}) {
                    scheduler.addApart({.method = {"grow"}}, [growth](SearchContext& own) {
                        return [&own, growth, bytes = std::size_t{0},
                                lease = std::make_shared<MemoryLease>(own.memory())](
                                   std::int64_t work) mutable {
                            lease->resize(bytes += growth);
                            own.poll(work);
                            return true;
                        };
                    });
                }
                while (scheduler.hasMethodsLeft()) {
                    scheduler.runNext();
                }
            };
            const Outcome outcome = solveWith(search, testing::tooHardToProve(),
                                              {.limits = {.bytes = 200'000, .threads = threads}});
            return std::pair(outcome.peakBytes, outcome.work);
        };
        const auto alone = peakOn(1);
        QVERIFY(alone.first > 190'000 && alone.first <= 200'000);
        QCOMPARE(peakOn(3), alone);
    }

    void aFaultOnAnyThreadEndsTheSearch() {
        const Step fail = [](SearchContext&) { throw std::logic_error("broken"); };
        const Outcome outcome = run({idle, fail}, {.limits = {.threads = 2}});
        QCOMPARE(outcome.ending, Ending::Fault);
        QVERIFY(outcome.whyEnded.english().ends_with("broken"));
    }

    void coresThatAMapIsUsingAreLeftToIt() {
        std::set<std::thread::id> used;
        const Step note = [&](SearchContext&) {
            used.insert(std::this_thread::get_id());
            std::this_thread::sleep_for(std::chrono::milliseconds(1)); // time for a helper to start
        };
        repeatOnThreads(1, false, [&] {
            run({note, note}, {.limits = {.work = Scheduler::workAlone * 2, .threads = 2}});
            return false;
        });
        QCOMPARE(used, std::set({std::this_thread::get_id()}));
    }

    void aSearchTakesTheSameCourseOnAnyNumberOfThreads() {
        const std::vector<std::pair<Puzzle, Ending>> cases{
            {testing::makePuzzle("swap", testing::boardOf("BBB/B../.../..W/WWW"),
                                 {{"piece", "rook"}}),
             Ending::Proof},
            {testing::makePuzzle("swap",
                                 testing::boardOf("BBBBBB/BBBBBB/BBBB../..WWWW/WWWWWW/WWWWWW")),
             Ending::WorkLimit},
        };
        for (const auto& [puzzle, ending] : cases) {
            const auto solveOn = [&](int threads) {
                const Search search = [&](const SearchStart& position, SearchContext& context) {
                    context.poll(Scheduler::workAlone);
                    typeOf(puzzle).search(position, context);
                };
                const Limits limits{.work = Scheduler::workAlone + 900'000, .threads = threads};
                return solveWith(search, puzzle, {.limits = limits});
            };
            const Outcome alone = solveOn(1);
            const Outcome together = solveOn(4);
            QVERIFY(alone.solution && alone.work > Scheduler::workAlone + 100'000);
            QCOMPARE(alone.ending, ending);
            QCOMPARE(*together.solution, *alone.solution);
            QCOMPARE(together.bound, alone.bound);
            QCOMPARE(together.work, alone.work);
            QCOMPARE(together.reason().english(), alone.reason().english());
        }
    }
};

CARACOLE_SUITE(SideBySideJobTest)

} // namespace caracole

#include "side_by_side_job_test.moc"
