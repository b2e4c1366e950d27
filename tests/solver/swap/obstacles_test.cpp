#include "solver/puzzles/swap/search.h"

#include "tests/solver/swap/samples.h"
#include "tests/support/suite.h"
#include "tests/support/swap_brute_force.h"
#include "tests/support/verdicts.h"

#include <algorithm>

namespace caracole::swapping {

class ObstaclesTest : public QObject {
    Q_OBJECT

    static void lookOnly(const SearchStart& position, SearchContext& context) {
        if (const auto obstacle = findObstacle(Task(position, context))) {
            context.proveImpossible(*obstacle);
        }
    }

    /// The obstacle's squares in order, then its text.
    static QByteArray obstacleOf(const Puzzle& puzzle) {
        const Outcome outcome = solveWith(lookOnly, puzzle);
        if (!outcome.isImpossible) {
            return "none";
        }
        QByteArrayList names;
        for (const Square square : outcome.proof.squares()) {
            names += QByteArray::fromStdString(puzzle.board.name(square));
        }
        std::ranges::sort(names);
        return names.join(' ') + ": " + QByteArray::fromStdString(outcome.proof.english());
    }

private slots:
    void namesTheReasonAndItsSquares_data() {
        QTest::addColumn<QByteArray>("found");
        QTest::addColumn<QByteArray>("squares");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* name, const Puzzle& puzzle, const QByteArray& squares,
                            const QByteArray& words) {
            QTest::newRow(name) << obstacleOf(puzzle) << squares << words;
        };
        const testing::OptionValues wazir = {{"piece", "wazir"}};
        row("cut off", swapPuzzle(".../.W./..B"), "b2", "no move leads");
        row("counts", swapPuzzle("WB/..", {{"piece", "bishop"}}), "a2 b1", "White has 1 there");
        row("full", swapPuzzle("WB/BW", wazir), "a1 a2 b1 b2", "occupied");
        row("path", swapPuzzle("W.B", wazir), "a1 b1 c1", "single path");
        row("ring", swapPuzzle("AC/.D", wazir, "CA/.D"), "a1 a2 b1 b2", "ring of 4");
        row("corridor", swapPuzzle("WW##BB/W....B", wazir), "b1 c1 d1 e1", "corridor");
        row("doorway", swapPuzzle("WW#/W.B/#BB", wazir), "b2", "second empty square");
        row("parity", swapPuzzle("ACD/EF.", wazir, "CAD/EF."), "a1 a2 b1 b2 c1 c2", "fifteen");
        row("unsafe goal", swapPuzzle("WB/..", {{"piece", "wazir"}, {"safe", "yes"}}), "a2 b2",
            "attack each other");
        row("no first move",
            swapPuzzle("WB./B..", {{"piece", "wazir"}, {"turns", "white-first"}}, ".BW/B.."), "a2",
            "White must move");
    }

    void namesTheReasonAndItsSquares() {
        QFETCH(QByteArray, found);
        QFETCH(QByteArray, squares);
        QFETCH(QByteArray, words);
        QVERIFY2(found.startsWith(squares + ": ") && found.contains(words), found);
    }

    void areRealAndExplainMostImpossibleSamples() {
        int impossible = 0;
        int explained = 0;
        for (const Sample& sample : samples()) {
            const Outcome outcome = sample.solveWith(lookOnly);
            QCOMPARE(testing::flawInClaims(sample.puzzle, outcome, sample.optimum), QByteArray());
            impossible += sample.optimum ? 0 : 1;
            explained += outcome.isImpossible ? 1 : 0;
        }
        QVERIFY(explained > impossible * 9 / 10);
    }

    void areRealOnCrowdedMazes() {
        Random random(5);
        int narrows = 0;
        for (int round = testing::caseCount(600); round > 0; --round) {
            const Board maze = testing::holedBoard(random, 3, 5, 30);
            std::string pieces(std::max(0, maze.count(".") - random.between(1, 5)), testing::white);
            std::fill_n(pieces.begin(), std::min<int>(pieces.size(), random.between(1, 2)),
                        testing::black);
            const Puzzle puzzle = scatteredPuzzle(random, maze, pieces, {{"piece", "wazir"}});
            if (obstacleOf(puzzle).contains("pass each other")) {
                ++narrows;
                QVERIFY2(!BruteForce(puzzle).optimum(), testing::describe(puzzle));
            }
        }
        QVERIFY(narrows > 0);
    }
};

CARACOLE_SUITE(ObstaclesTest)

} // namespace caracole::swapping

#include "obstacles_test.moc"
