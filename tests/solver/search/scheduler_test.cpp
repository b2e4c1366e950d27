#include "solver/search/scheduler.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/capture/methods.h"
#include "solver/puzzles/loop/methods.h"
#include "solver/puzzles/swap/methods.h"
#include "solver/puzzles/tour/methods.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

#include <span>

namespace caracole {

class SchedulerTest : public QObject {
    Q_OBJECT

    static constexpr Method methodA{"a"};
    static constexpr Method methodB{"b"};

    /// The names of the methods, in the order of their turns.
    std::string order_;
    MethodStatistics statistics_;

    Outcome run(const std::function<void(Scheduler&, SearchContext&)>& script,
                SolveOptions options = {}) {
        options.observer.statistics = &statistics_;
        const Search search = [&](const SearchStart&, SearchContext& context) {
            Scheduler scheduler(context);
            script(scheduler, context);
        };
        return solveWith(search, testing::tooHardToProve(), options);
    }

    /// Runs two methods to their end, each for four turns of 60 units.
    Outcome runFourTurnsEach(Share first, Share second, const SolveOptions& options = {}) {
        const auto script = [&](Scheduler& scheduler, SearchContext& context) {
            for (const Share share : {first, second}) {
                scheduler.add(share, [&, share, turns = 0](std::int64_t) mutable {
                    order_ += share.method.name;
                    context.poll(60);
                    return ++turns < 4;
                });
            }
            while (scheduler.hasMethodsLeft()) {
                scheduler.runNext();
            }
        };
        return run(script, options);
    }

    /// Each method off alone, and then all at once.
    static void checkWithoutEachOf(std::span<const Method> methods, const Puzzle& puzzle) {
        const Outcome whole = solve(puzzle);
        QVERIFY2(whole.isProved(), testing::describe(puzzle));
        std::vector<std::vector<Method>> choices{{methods.begin(), methods.end()}};
        for (const Method method : methods) {
            choices.push_back({method});
        }
        for (const std::vector<Method>& without : choices) {
            MethodStatistics statistics;
            const Outcome outcome = solve(puzzle, {.limits = {.work = 100'000},
                                                   .observer = {.statistics = &statistics},
                                                   .without = without});
            QCOMPARE(testing::flawInClaims(puzzle, outcome, whole.length), QByteArray());
            for (const Method method : without) {
                QVERIFY(!statistics.contains(method));
            }
        }
    }

private slots:
    void init() {
        order_.clear();
        statistics_.clear();
    }

    void workFollowsTheWeights() {
        runFourTurnsEach({.method = methodA}, {.method = methodB, .weight = 3});
        QCOMPARE(order_, "abbbabaa");
        QCOMPARE(statistics_.at(methodB).turns, 4);
        QCOMPARE(statistics_.at(methodB).work, 240);
    }

    void aDelayedMethodWaits() {
        runFourTurnsEach({.method = methodA, .delay = 100}, {.method = methodB});
        QCOMPARE(order_, "bbababaa");
    }

    void openingTurnsComeFirstAndAreCharged() {
        runFourTurnsEach({.method = methodA}, {.method = methodB, .openingTurns = 2});
        QCOMPARE(order_, "bbaaabab");
    }

    void aMethodThatIsOffGetsNoTurn() {
        runFourTurnsEach({.method = methodA}, {.method = methodB}, {.without = {methodA}});
        QCOMPARE(order_, "bbbb");
        QVERIFY(!statistics_.contains(methodA));
    }

    void aTurnThatIsCutShortIsCounted() {
        const Outcome outcome =
            runFourTurnsEach({.method = methodA}, {.method = methodB}, {.limits = {.work = 150}});
        QCOMPARE(outcome.ending, Ending::WorkLimit);
        QCOMPARE(statistics_.at(methodA).work + statistics_.at(methodB).work, outcome.work);
    }

    void aStarvedMethodGivesBackWhatItHolds() {
        const auto held = std::make_shared<int>();
        bool wentOnWithoutIt = false;
        run([&](Scheduler& scheduler, SearchContext&) {
            scheduler.add({.method = methodA},
                          [held](std::int64_t) -> bool { throw OverBudget(); });
            scheduler.add({.method = methodB}, [&](std::int64_t) {
                wentOnWithoutIt = scheduler.wasStarved() && held.use_count() == 1;
                return false;
            });
            while (scheduler.hasMethodsLeft()) {
                scheduler.runNext();
            }
        });
        QVERIFY(wentOnWithoutIt);
    }

    void aRoundGrantsWorkByWeightUntilItIsDone() {
        std::vector<std::int64_t> granted;
        run([&](Scheduler& scheduler, SearchContext&) {
            const auto note = [&](std::int64_t work) {
                granted.push_back(work);
                return true;
            };
            scheduler.add({.method = methodA, .weight = 4}, note);
            scheduler.add({.method = methodB}, note);
            for (const int effort : {10, 20}) {
                scheduler.runRound(effort, [&] { return granted.size() == 3; });
            }
        });
        QCOMPARE(granted, (std::vector<std::int64_t>{40, 10, 80}));
    }

    void everySearchStaysSoundWithoutItsMethods() {
        Random random(1);
        for (int trial = 0; trial < testing::caseCount(12); ++trial) {
            const bool isOdd = trial % 2 == 1;
            Board pawns = testing::holedBoard(random, 6, 6, 10);
            testing::scatter(random, pawns, testing::walker, 1);
            testing::scatter(random, pawns, 'P', 1 + trial * 5 % 16);
            checkWithoutEachOf(
                capture::method::all,
                testing::makePuzzle("capture", pawns, {{"piece", isOdd ? "rook" : "knight"}}));

            checkWithoutEachOf(tour::method::all,
                               testing::makePuzzle("tour", testing::holedBoard(random, 7, 7, 25),
                                                   {{"closed", isOdd ? "yes" : "no"}}));

            Board camps = testing::holedBoard(random, 4, 4, 10);
            testing::scatter(random, camps, 'W', 3);
            testing::scatter(random, camps, 'B', 3);
            checkWithoutEachOf(
                swapping::method::all,
                testing::makePuzzle("swap", camps, {{"count", isOdd ? "plays" : "moves"}}));

            checkWithoutEachOf(loop::method::all,
                               testing::makePuzzle("loop", testing::holedBoard(random, 15, 15, 4)));
        }
    }
};

CARACOLE_SUITE(SchedulerTest)

} // namespace caracole

#include "scheduler_test.moc"
