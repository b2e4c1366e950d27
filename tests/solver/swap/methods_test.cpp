#include "solver/puzzles/swap/search.h"
#include "tests/solver/swap/samples.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::swapping {

/// Each method alone against brute force.
class MethodsTest : public QObject {
    Q_OBJECT

    struct Tally {
        QByteArray firstFlaw;
        int solvable = 0;
        int solved = 0;
        int solvedBest = 0;
        int proved = 0;
    };

    /// Runs a search on the samples whose rules it `suits`. One that starts solved is not counted.
    static Tally tally(const Search& search, bool (*suits)(const Rules&),
                       const Limits& limits = {}) {
        Tally tally;
        for (const Sample& sample : samples()) {
            if (!suits(Rules::of(sample.puzzle)) || !tally.firstFlaw.isEmpty()) {
                continue;
            }
            bool hasRun = false;
            const Search noting = [&](const SearchStart& position, SearchContext& context) {
                hasRun = true;
                search(position, context);
            };
            const Outcome outcome = sample.solveWith(noting, limits);
            tally.firstFlaw = testing::flawInClaims(sample.puzzle, outcome, sample.optimum);
            if (sample.optimum && hasRun) {
                ++tally.solvable;
                tally.solved += outcome.length ? 1 : 0;
                tally.solvedBest += outcome.length == sample.optimum ? 1 : 0;
                tally.proved += outcome.isProved() ? 1 : 0;
            }
        }
        return tally;
    }

    static bool anyRules(const Rules& /*rules*/) { return true; }
    static bool countsMoves(const Rules& rules) { return !rules.countsPlays; }
    static bool movesFreely(const Rules& rules) { return !rules.firstTurn && !rules.safe; }

    /// Stops at the wanted length.
    static void negotiateDownTo(int wanted, const Task& task) {
        Distances distances(task);
        const auto engine = negotiation(task, distances);
        while (task.context().wouldImprove(wanted) && engine->advance()) {
            task.context().poll();
        }
    }

    static Outcome negotiate(const Puzzle& puzzle, int wanted, std::int64_t work) {
        const Search search = [wanted](const SearchStart& position, SearchContext& context) {
            negotiateDownTo(wanted, Task(position, context));
        };
        return solveWith(search, puzzle, {.limits = {.work = work}});
    }

private slots:
    void twoWaySearchSettlesEverySample() {
        for (const Sample& sample : samples()) {
            const Outcome outcome = sample.solveWith(alone(twoWaySearch));
            QCOMPARE(testing::flawInProof(sample.puzzle, outcome, sample.optimum), QByteArray());
        }
    }

    // A known solution brings in the pruning of walled-in states.
    void twoWaySearchSettlesPlaysWithASolutionToBeat() {
        int hadOneToBeat = 0;
        for (const Sample& sample : samples()) {
            if (!sample.optimum || !Rules::of(sample.puzzle).countsPlays) {
                continue;
            }
            const Outcome outcome =
                sample.solveWith([&](const SearchStart& position, auto& context) {
                    construct(Task(position, context));
                    hadOneToBeat += context.best() > sample.optimum ? 1 : 0;
                    alone(twoWaySearch)(position, context);
                });
            QCOMPARE(testing::flawInProof(sample.puzzle, outcome, sample.optimum), QByteArray());
        }
        QVERIFY(hadOneToBeat > 0);
    }

    void moveCountSearchProvesEveryOptimumOfFreeLeapers() {
        int proved = 0;
        for (const Sample& sample : samples()) {
            const Rules rules = Rules::of(sample.puzzle);
            if (sample.optimum && countsMoves(rules) && movesFreely(rules) &&
                !rules.men.firstMover().rays.slides()) {
                const Outcome outcome = sample.solveWith(alone(moveCountSearch));
                QCOMPARE(testing::flawInProof(sample.puzzle, outcome, sample.optimum),
                         QByteArray());
                ++proved;
            }
        }
        QVERIFY(proved > 0);
    }

    void moveCountSearchIsSoundUnderAllRules() {
        const Tally result = tally(alone(moveCountSearch), countsMoves, {.work = 30'000});
        QCOMPARE(result.firstFlaw, QByteArray());
        QVERIFY(result.proved > result.solvable * 3 / 4);
    }

    void beamSearchSolvesEverySolvableSample() {
        const Tally result = tally(alone(beamSearch), anyRules, {.work = 300'000});
        QCOMPARE(result.firstFlaw, QByteArray());
        QVERIFY(result.solvable > 0);
        QCOMPARE(result.solved, result.solvable);
    }

    void constructionsAreLegalAndSeldomFail() {
        const Search plain = [](const SearchStart& position, SearchContext& context) {
            construct(Task(position, context));
        };
        const Search assigned = [](const SearchStart& position, SearchContext& context) {
            const Task task(position, context);
            Distances distances(task);
            constructAlongAssignment(task, distances);
        };
        for (const Search& search : {plain, assigned}) {
            QCOMPARE(tally(search, anyRules).firstFlaw, QByteArray());
            const Tally result = tally(search, movesFreely);
            QVERIFY(result.solved > result.solvable * 9 / 10);
        }
    }

    void wanderingIsLegalAndMostlySucceeds() {
        const Tally result = tally(alone(wandering), anyRules, {.work = 10'000});
        QCOMPARE(result.firstFlaw, QByteArray());
        QVERIFY(result.solved > result.solvable / 2);
    }

    void reroutingMostlyShortensAConstructionToTheOptimum() {
        const Search search = [](const SearchStart& position, SearchContext& context) {
            const Task task(position, context);
            Distances distances(task);
            construct(task);
            for (const auto method = rerouting(task, distances);
                 canReroute(task) && method->advance();) {
                context.poll(10);
            }
        };
        const auto suits = [](const Rules& rules) { return countsMoves(rules) && !rules.safe; };
        const Tally result = tally(search, suits, {.work = 10'000});
        const Tally before = tally(
            [](const SearchStart& position, auto& context) { construct(Task(position, context)); },
            suits);
        QCOMPARE(result.firstFlaw, QByteArray());
        QVERIFY(result.solved - result.solvedBest < (before.solved - before.solvedBest) / 2);
    }

    // An offer with an attack in it would end the search as a fault.
    void reroutingShortensAWanderingAndStaysSafe() {
        Random random(7);
        int shortened = 0;
        for (int round = testing::caseCount(100); round > 0; --round) {
            const Puzzle puzzle =
                scatteredPuzzle(random, testing::holedBoard(random, 6, 6, 5), "WWBB",
                                {{"piece", round % 3 == 0 ? "king" : "knight"}, {"safe", "yes"}});
            std::optional<int> wandered;
            const Search search = [&](const SearchStart& position, SearchContext& context) {
                if (const Task task(position, context); canReroute(task) && !findObstacle(task)) {
                    alone(wandering)(position, context);
                    wandered = context.best();
                    alone(rerouting)(position, context);
                }
            };
            const Outcome outcome = solveWith(search, puzzle, {.limits = {.work = 20'000}});
            QVERIFY2(outcome.ending != Ending::Fault, testing::describe(puzzle));
            shortened += outcome.length < wandered ? 1 : 0;
        }
        QVERIFY(shortened > testing::caseCount(100) / 20);
    }

    void negotiationMostlyFindsTheOptimum() {
        int tried = 0;
        int solvedBest = 0;
        for (const Sample& sample : samples()) {
            bool isTried = false;
            const Search search = [&](const SearchStart& position, SearchContext& context) {
                const Task task(position, context);
                if (canNegotiate(task)) {
                    isTried = sample.optimum.has_value();
                    negotiateDownTo(sample.optimum.value_or(0), task);
                }
            };
            const Outcome outcome = sample.solveWith(search, {.work = 20'000});
            QCOMPARE(testing::flawInClaims(sample.puzzle, outcome, sample.optimum), QByteArray());
            tried += isTried ? 1 : 0;
            solvedBest += isTried && outcome.length == sample.optimum ? 1 : 0;
        }
        QVERIFY(solvedBest > tried * 3 / 4);
    }

    void negotiationMeetsTheBoundOnFullCamps() {
        const Puzzle puzzle =
            swapPuzzle("BBBBBBBBB/BBBBBBBBB/BBBBBBBB./........./........./........./"
                       "........./........./.WWWWWWWW/WWWWWWWWW/WWWWWWWWW");
        QCOMPARE(negotiate(puzzle, 212, 10'000'000).length, 212);
    }

    void negotiationTakesMoreThanEightLeapsAndLeapsThatDoNotFit() {
        const std::string_view board = "BBB.../....../....../...WWW";
        for (const char* piece : {"king+knight", "wazir+giraffe"}) {
            const Puzzle puzzle = swapPuzzle(board, {{"piece", piece}});
            const std::optional<int> optimum = solveWith(alone(twoWaySearch), puzzle, {}).length;
            QVERIFY(optimum);
            QCOMPARE(negotiate(puzzle, optimum.value_or(0), 1'000'000).length, optimum);
        }
    }
};

CARACOLE_SUITE(MethodsTest)

} // namespace caracole::swapping

#include "methods_test.moc"
