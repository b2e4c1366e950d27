#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/maps/what_if_table.h"
#include "tests/solver/maps/samples.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/suite.h"

namespace caracole {

using testing::allows;
using testing::fill;
using testing::optimumByBruteForce;

class WhatIfTest : public QObject {
    Q_OBJECT

    using Kind = ChangeEffect::Kind;

    static bool tells(const ChangeEffect& effect, std::optional<int> plain,
                      std::optional<int> holed) {
        if (!holed) {
            return effect.kind == (plain ? Kind::Impossible : Kind::StillImpossible);
        }
        return effect.length == holed &&
               (plain ? effect.kind == Kind::Change && effect.difference == *holed - *plain
                      : effect.kind == Kind::BecomesPossible);
    }

    /// Both a whole table and one whose searches were cut short must agree with brute force.
    static void holdAgainstBruteForce(const Puzzle& puzzle, std::int64_t shortWork) {
        const Objective objective = typeOf(puzzle).description().objective;
        WhatIfTable cutShort(puzzle);
        fill(cutShort, {.work = shortWork});
        WhatIfTable whole = cutShort;
        fill(whole);
        const std::optional<int> plain = optimumByBruteForce(puzzle);
        int variant = WhatIfTable::plain;
        QVERIFY2(allows(cutShort.optimum(variant), plain, objective), testing::describe(puzzle));
        for (const Square square : whole.freeSquares()) {
            const Puzzle holed = testing::withHoleToggled(puzzle, square);
            const std::optional<int> truth = optimumByBruteForce(holed);
            const ChangeEffect effect = whole.effectOn(square).value();
            QVERIFY2(effect.isProved && tells(effect, plain, truth), testing::describe(holed));
            QVERIFY2(allows(cutShort.optimum(++variant), truth, objective),
                     testing::describe(holed));
        }
    }

private slots:
    void agreesWithBruteForce_data() {
        QTest::addColumn<int>("cases");
        QTest::newRow("capture") << 40;
        QTest::newRow("swap") << 60;
        QTest::newRow("loop") << 25;
        QTest::newRow("tour") << 25;
    }

    void agreesWithBruteForce() {
        QFETCH(int, cases);
        Random random(1);
        for (int left = testing::caseCount(cases); left > 0 && !QTest::currentTestFailed();
             --left) {
            const Puzzle puzzle = testing::smallPuzzle(random, QTest::currentDataTag());
            holdAgainstBruteForce(puzzle, random.percent(50) ? 0 : 1 << random.below(14));
        }
    }

    void agreesWithBruteForceUnderEveryRuleOfMen_data() {
        QTest::addColumn<int>("cases");
        QTest::newRow("capture") << 150;
        QTest::newRow("swap") << 25;
        QTest::newRow("solitaire") << 40;
    }

    void agreesWithBruteForceUnderEveryRuleOfMen() {
        QFETCH(int, cases);
        Random random(3);
        for (int left = testing::caseCount(cases); left > 0 && !QTest::currentTestFailed();
             --left) {
            holdAgainstBruteForce(testing::randomMenPuzzle(random, QTest::currentDataTag()),
                                  random.percent(50) ? 0 : 1 << random.below(14));
        }
    }

    void agreesWithSolvingEachHoleUnderEveryRuleOfRoutes() {
        Random random(4);
        for (int left = testing::caseCount(150); left > 0; --left) {
            const Puzzle puzzle = testing::smallRoutePuzzle(random);
            WhatIfTable table(puzzle);
            fill(table, {.work = 1 << random.below(12)});
            fill(table);
            const std::optional<int> plain = solve(puzzle).length;
            for (const Square square : puzzle.board.find(".#")) {
                const Puzzle holed = testing::withHoleToggled(puzzle, square);
                const std::optional<ChangeEffect> effect = table.effectOn(square);
                QCOMPARE(!effect, puzzle.marks.contains(square) || puzzle.clues.contains(square));
                QVERIFY2(!effect ||
                             (effect->isProved && tells(*effect, plain, solve(holed).length)),
                         testing::describe(holed));
            }
        }
    }

    void agreesWithBruteForceOnEverySquareForOneMan() {
        Random random(5);
        int changes = 0;
        for (int left = testing::caseCount(60); left > 0; --left) {
            const Puzzle puzzle = testing::smallPuzzle(random, left % 2 == 0 ? "capture" : "swap");
            const std::vector<Square> men = puzzle.board.find(menOf(puzzle).symbols());
            const Square man = men[random.below(static_cast<int>(men.size()))];
            WhatIfTable table(puzzle, man);
            fill(table);
            QCOMPARE(table.freeSquares(), puzzle.board.find(letter::empty));
            const std::optional<int> plain = optimumByBruteForce(puzzle);
            for (const Square square : table.freeSquares()) {
                Puzzle moved = puzzle;
                moved.board.move(man, square);
                const ChangeEffect effect = table.effectOn(square).value();
                QVERIFY2(effect.isProved && tells(effect, plain, optimumByBruteForce(moved)),
                         testing::describe(moved));
                changes += effect.difference != 0 ? 1 : 0;
            }
        }
        QVERIFY(changes > 0);
    }

    void aHoleCanShieldFromAGuard() {
        const Puzzle puzzle =
            testing::chessPuzzle("capture", "#r#/#.#/#.#/K.*", {{"aim", "stars"}, {"safe", "yes"}});
        WhatIfTable table(puzzle);
        fill(table);
        QCOMPARE(table.effectOn({1, 1})->kind, Kind::BecomesPossible);
        QCOMPARE(table.effectOn({1, 1})->length, 2);
        QCOMPARE(table.effectOn({3, 1})->kind, Kind::StillImpossible);
        holdAgainstBruteForce(puzzle, 0);
    }

    void aHoleCanBlockACheckThatNoMoveCrosses() {
        const Puzzle puzzle = testing::chessPuzzle("capture", "#k/#./R.", {{"aim", "check"}});
        WhatIfTable table(puzzle);
        fill(table);
        QCOMPARE(table.optimum(WhatIfTable::plain).length, 1);
        QCOMPARE(table.effectOn({1, 1})->kind, Kind::Impossible);
        holdAgainstBruteForce(puzzle, 0);
    }

    void aHoleThatBlocksAnAttackCanHelp() {
        Random random(2);
        bool hasShortened = false;
        bool hasMadePossible = false;
        for (int left = 2000; left > 0 && !(hasShortened && hasMadePossible); --left) {
            Puzzle puzzle = testing::smallPuzzle(random, "swap");
            puzzle.options["piece"] = "queen";
            puzzle.options["safe"] = "yes";
            WhatIfTable table(puzzle);
            fill(table);
            for (const Square square : table.freeSquares()) {
                const ChangeEffect effect = table.effectOn(square).value();
                if (effect.difference < 0 || effect.kind == Kind::BecomesPossible) {
                    (effect.difference < 0 ? hasShortened : hasMadePossible) = true;
                    QVERIFY(tells(effect, optimumByBruteForce(puzzle),
                                  optimumByBruteForce(testing::withHoleToggled(puzzle, square))));
                }
            }
        }
        QVERIFY(hasShortened && hasMadePossible);
    }

    void leavesOutSquaresWithAPieceOrAGoal() {
        Puzzle puzzle = testing::makePuzzle("swap", testing::boardOf("W../.#./..."));
        puzzle.goal = testing::boardOf(".../.#./..W");
        WhatIfTable table(puzzle);
        QCOMPARE(table.freeSquares().size(), 7);
        QVERIFY(!table.effectOn({0, 0}) && table.effectOn({1, 1}) && !table.effectOn({2, 2}));
        holdAgainstBruteForce(puzzle, 0);
    }

    void searchesOnlyTheSquaresThatEveryKnownRouteUses() {
        Board board(40, 40);
        board.set({0, 0}, 'k');
        board.set({9, 9}, 'P');
        WhatIfTable table(testing::makePuzzle("capture", board));
        QVERIFY(fill(table) <= *table.optimum(WhatIfTable::plain).length);
        QCOMPARE(table.provedCount(), board.area() - 2);
    }

    void aSearchThatIsCutShortProvesNothing() {
        WhatIfTable table(testing::makePuzzle("loop", Board(8, 8)));
        fill(table, {.work = 0});
        QCOMPARE(table.provedCount(), 0);
        QCOMPARE(table.effectOn({3, 3})->kind, Kind::Unknown);
        QVERIFY(
            !ChangeEffect::between({.length = 8, .bound = 6}, {.length = 8, .bound = 8}).isProved);
        QCOMPARE(ChangeEffect::between({}, {.length = 8, .bound = 8}).kind, Kind::Unknown);
    }
};

CARACOLE_SUITE(WhatIfTest)

} // namespace caracole

#include "what_if_test.moc"
