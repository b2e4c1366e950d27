#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/maps/start_table.h"
#include "tests/solver/maps/samples.h"
#include "tests/support/boards.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/suite.h"

#include <map>

namespace caracole {

class StartsTest : public QObject {
    Q_OBJECT

    using Optima = std::map<Square, std::optional<int>>;

    static Optima solveEachStartAlone(Puzzle puzzle) {
        const char walker = menOf(puzzle).walker()->symbol;
        if (const std::optional<Square> first = puzzle.board.findFirst(walker)) {
            puzzle.board.set(*first, letter::empty);
        }
        Optima optima;
        for (const Square square : puzzle.board.find(letter::empty)) {
            Puzzle started = puzzle;
            started.board.set(square, walker);
            optima[square] =
                typeOf(started).problems(started).empty() ? solve(started).length : std::nullopt;
        }
        return optima;
    }

    /// All that it says must be true, however little it has searched.
    static bool tellsTheTruth(const StartTable& table, const Optima& optima, Objective objective) {
        std::optional<int> best;
        for (const auto& [square, optimum] : optima) {
            best = optimum && (!best || isBetter(objective, *optimum, *best)) ? optimum : best;
        }
        int bestCount = 0;
        for (const auto& [square, optimum] : optima) {
            const Prospect said = table.prospectOf(square).value();
            const bool isBest = optimum && optimum == best;
            bestCount += isBest ? 1 : 0;
            if (!testing::allows({.length = said.length, .isImpossible = said.isImpossible},
                                 optimum, objective) ||
                (said.isProved && said.length != optimum) || (said.isBest && !isBest) ||
                (table.bestCount() && said.isBest != isBest)) {
                return false;
            }
        }
        return table.bestCount().value_or(bestCount) == bestCount;
    }

    static void holdAgainstEachStartAlone(const Puzzle& puzzle, Random& random) {
        const Objective objective = typeOf(puzzle).description().objective;
        const Optima optima = solveEachStartAlone(puzzle);
        StartTable table(puzzle);
        QCOMPARE(table.freeSquares().size(), optima.size());
        if (random.percent(50)) {
            table.learn(table.givenVariant(), solve(puzzle));
            QVERIFY2(tellsTheTruth(table, optima, objective), testing::describe(puzzle));
        }
        testing::fill(table, {.work = random.percent(30) ? 0 : 1 << random.below(12)});
        QVERIFY2(tellsTheTruth(table, optima, objective), testing::describe(puzzle));
        testing::fill(table);
        QVERIFY2(tellsTheTruth(table, optima, objective), testing::describe(puzzle));
        QVERIFY2(table.provedCount() == std::ssize(optima) && table.bestCount(),
                 testing::describe(puzzle));
    }

private slots:
    void routesAgreeWithSolvingEachStartAlone() {
        Random random(1);
        for (int left = testing::caseCount(300); left > 0 && !QTest::currentTestFailed(); --left) {
            holdAgainstEachStartAlone(testing::smallRoutePuzzle(random), random);
        }
    }

    void capturesAgreeWithSolvingEachStartAlone() {
        Random random(2);
        int held = 0;
        for (int left = testing::caseCount(300); left > 0 && !QTest::currentTestFailed(); --left) {
            const Puzzle puzzle = random.percent(30) ? testing::smallPuzzle(random, "capture")
                                                     : testing::randomMenPuzzle(random, "capture");
            if (StartTable::appliesTo(puzzle)) {
                holdAgainstEachStartAlone(puzzle, random);
                ++held;
            }
        }
        QVERIFY(held > testing::caseCount(100));
    }

    void aPawnGuardsOnlyOneSideOfASymmetricBoard() {
        Random random(3);
        holdAgainstEachStartAlone(
            testing::chessPuzzle("capture", "K..../...../..p../...../.....", {{"safe", "yes"}}),
            random);
        holdAgainstEachStartAlone(testing::chessPuzzle("capture", "B...*/...../*.p.*/...../....*",
                                                       {{"safe", "yes"}, {"aim", "stars"}}),
                                  random);
        holdAgainstEachStartAlone(
            testing::chessPuzzle("capture", "K.#/..#/#p*/..#/..#", {{"safe", "yes"}}), random);
    }

    void countsTheStartsOfAFullTour() {
        for (const auto& [board, starts] : {std::pair{Board(4, 6), 12}, {Board(3, 7), 10}}) {
            StartTable table(testing::makePuzzle("tour", board));
            testing::fill(table);
            QCOMPARE(table.bestBound(), board.area());
            QCOMPARE(table.bestCount(), starts);
        }
    }

    void oneSearchSettlesMany() {
        StartTable cycle(testing::makePuzzle("tour", Board(6, 6), {{"closed", "yes"}}));
        QCOMPARE(testing::fill(cycle), 1);
        QCOMPARE(cycle.bestCount(), 36);

        StartTable open(testing::makePuzzle("tour", testing::boardOf(".#.../...../...../.....")));
        const Outcome anywhere = open.question(StartTable::plain).answer({}, nullptr);
        open.learn(StartTable::plain, anywhere);
        QCOMPARE(open.provedCount(), 2);
        QVERIFY(open.prospectOf(anywhere.solution->route().back())->isBest);

        QCOMPARE(StartTable(testing::makePuzzle("tour", Board(8, 8))).variantCount(), 1 + 10);
    }

    void needsOneWalker() {
        QVERIFY(!StartTable::appliesTo(testing::makePuzzle("swap", testing::boardOf("W.B"))));
        QVERIFY(!StartTable::appliesTo(testing::chessPuzzle("capture", "RN.p")));
        QVERIFY(StartTable::appliesTo(testing::chessPuzzle("capture", "R..p")));
    }
};

CARACOLE_SUITE(StartsTest)

} // namespace caracole

#include "starts_test.moc"
