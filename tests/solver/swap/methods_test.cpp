#include "solver/puzzles/swap/beam_search.h"
#include "solver/puzzles/swap/building/construction.h"
#include "solver/puzzles/swap/counting/counting_search.h"
#include "solver/puzzles/swap/obstacles.h"
#include "solver/puzzles/swap/search.h"
#include "solver/puzzles/swap/two_way_search.h"
#include "tests/solver/swap/samples.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::swapping {

/// Each method alone against brute force.
class MethodsTest : public QObject {
    Q_OBJECT

    static QByteArray flawInProof(const Sample& sample, const Outcome& outcome) {
        return testing::flawInProof(sample.puzzle, outcome, sample.optimum);
    }
    static QByteArray flawInClaims(const Sample& sample, const Outcome& outcome) {
        return testing::flawInClaims(sample.puzzle, outcome, sample.optimum);
    }

private slots:
    void wholeSearchSettlesEverySample() {
        for (const Sample& sample : samples()) {
            QCOMPARE(flawInProof(sample, sample.solveWith(search)), QByteArray());
        }
    }

    void twoWaySearchSettlesEverySample() {
        for (const Sample& sample : samples()) {
            QCOMPARE(flawInProof(sample, sample.solveWith(alone(twoWaySearch))), QByteArray());
        }
    }

    void countingSearchProvesEveryOptimumUnderPlainRules() {
        for (const Sample& sample : samples()) {
            const Rules rules = Rules::of(sample.puzzle);
            if (sample.optimum && !rules.countsPlays && !rules.firstTurn && !rules.safe &&
                !rules.piece.slides()) {
                QCOMPARE(
                    flawInProof(sample, sample.solveWith(alone(countingSearch), {.seconds = 2})),
                    QByteArray());
            }
        }
    }

    void countingSearchClaimsNothingFalseUnderOtherRules() {
        int solvable = 0;
        int proved = 0;
        for (const Sample& sample : samples()) {
            if (!Rules::of(sample.puzzle).countsPlays) {
                const Outcome outcome = sample.solveWith(alone(countingSearch), {.work = 30'000});
                QCOMPARE(flawInClaims(sample, outcome), QByteArray());
                solvable += sample.optimum ? 1 : 0;
                proved += sample.optimum && outcome.isProved() ? 1 : 0;
            }
        }
        QVERIFY(proved > solvable * 3 / 4);
    }

    void beamSearchSolvesEverySolvableSample() {
        for (const Sample& sample : samples()) {
            if (sample.optimum) {
                const Outcome outcome = sample.solveWith(alone(beamSearch));
                QCOMPARE(flawInClaims(sample, outcome), QByteArray());
                QVERIFY2(outcome.length, testing::describe(sample.puzzle, sample.played));
            }
        }
    }

    void obstaclesAreRealAndExplainMostImpossibleSamples() {
        const auto lookOnly = [](const Position& position, SearchContext& context) {
            if (const auto obstacle = findObstacle(Task(position, context))) {
                context.proveImpossible(*obstacle);
            }
        };
        int impossible = 0;
        int explained = 0;
        for (const Sample& sample : samples()) {
            const Outcome outcome = sample.solveWith(lookOnly);
            QCOMPARE(flawInClaims(sample, outcome), QByteArray());
            impossible += sample.optimum ? 0 : 1;
            explained += outcome.isImpossible ? 1 : 0;
        }
        QVERIFY(explained > impossible * 3 / 4);
    }

    void constructionsAreLegalAndSeldomFail() {
        const Search plain = [](const Position& position, SearchContext& context) {
            construct(Task(position, context));
        };
        const Search assigned = [](const Position& position, SearchContext& context) {
            const Task task(position, context);
            Distances distances(task);
            constructAlongAssignment(task, distances);
        };
        int solvable = 0;
        int solved = 0;
        for (const Sample& sample : samples()) {
            QCOMPARE(flawInClaims(sample, sample.solveWith(assigned)), QByteArray());
            const Outcome outcome = sample.solveWith(plain);
            QCOMPARE(flawInClaims(sample, outcome), QByteArray());
            const Rules rules = Rules::of(sample.puzzle);
            if (sample.optimum && !rules.firstTurn && !rules.safe) {
                ++solvable;
                solved += outcome.length ? 1 : 0;
            }
        }
        QVERIFY(solved > solvable * 3 / 4);
    }
};

CARACOLE_SUITE(MethodsTest)

} // namespace caracole::swapping

#include "methods_test.moc"
