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

    /// Runs a search on the samples whose rules it `suits`.
    static Tally tally(const Search& search, bool (*suits)(const Rules&),
                       const Limits& limits = {}) {
        Tally tally;
        for (const Sample& sample : samples()) {
            if (!suits(Rules::of(sample.puzzle)) || !tally.firstFlaw.isEmpty()) {
                continue;
            }
            const Outcome outcome = sample.solveWith(search, limits);
            tally.firstFlaw = testing::flawInClaims(sample.puzzle, outcome, sample.optimum);
            if (sample.optimum) {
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

private slots:
    void twoWaySearchSettlesEverySample() {
        for (const Sample& sample : samples()) {
            const Outcome outcome = sample.solveWith(alone(twoWaySearch));
            QCOMPARE(testing::flawInProof(sample.puzzle, outcome, sample.optimum), QByteArray());
        }
    }

    // A known solution brings in the pruning of walled-in states.
    void twoWaySearchSettlesPlaysWithASolutionToBeat() {
        for (const Sample& sample : samples()) {
            if (!sample.optimum || !Rules::of(sample.puzzle).countsPlays) {
                continue;
            }
            const Outcome outcome =
                sample.solveWith([](const SearchStart& position, auto& context) {
                    construct(Task(position, context));
                    alone(twoWaySearch)(position, context);
                });
            QCOMPARE(testing::flawInProof(sample.puzzle, outcome, sample.optimum), QByteArray());
        }
    }

    void moveCountSearchProvesEveryOptimumOfFreeLeapers() {
        for (const Sample& sample : samples()) {
            const Rules rules = Rules::of(sample.puzzle);
            if (sample.optimum && countsMoves(rules) && movesFreely(rules) &&
                !rules.men.firstMover().rays.slides()) {
                const Outcome outcome = sample.solveWith(alone(moveCountSearch));
                QCOMPARE(testing::flawInProof(sample.puzzle, outcome, sample.optimum),
                         QByteArray());
            }
        }
    }

    void moveCountSearchIsSoundUnderAllRules() {
        const Tally result = tally(alone(moveCountSearch), countsMoves, {.work = 30'000});
        QCOMPARE(result.firstFlaw, QByteArray());
        QVERIFY(result.proved > result.solvable * 3 / 4);
    }

    // These are too large for brute force, and large enough for jams and branching.
    void moveCountSearchAgreesWithTwoWaySearch() {
        Random random(6);
        int agreed = 0;
        for (int round = testing::caseCount(60); round > 0; --round) {
            const Board bare = testing::holedBoard(random, 4, 5, 12);
            const Puzzle puzzle =
                scatteredPuzzle(random, bare, round % 4 == 0 ? "WWBBACD" : "WWWWBBBB",
                                {{"piece", round % 5 == 0 ? "wazir" : "knight"},
                                 {"turns", round % 4 == 1 ? "white-first" : "any"}});
            const Outcome exact =
                solveWith(alone(twoWaySearch), puzzle, {.limits = {.work = 1'000'000}});
            if (exact.status() == Status::Optimal) {
                const Outcome outcome =
                    solveWith(alone(moveCountSearch), puzzle, {.limits = {.work = 1'000'000}});
                QCOMPARE(testing::flawInClaims(puzzle, outcome, exact.length), QByteArray());
                agreed += outcome.isProved() ? 1 : 0;
            }
        }
        QVERIFY(agreed > testing::caseCount(60) / 4);
    }

    void beamSearchSolvesEverySolvableSample() {
        const Tally result = tally(alone(beamSearch), anyRules, {.work = 300'000});
        QCOMPARE(result.firstFlaw, QByteArray());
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
};

CARACOLE_SUITE(MethodsTest)

} // namespace caracole::swapping

#include "methods_test.moc"
