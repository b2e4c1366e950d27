#include "tests/solver/tour/samples.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::tour {

class KnownValuesTest : public QObject {
    Q_OBJECT

    /// Schwenk, "Which rectangular chessboards have a knight's tour?", 1991.
    static bool hasClosedTour(int shorter, int longer) {
        const bool isThreeByFew = shorter == 3 && (longer == 4 || longer == 6 || longer == 8);
        return shorter * longer % 2 == 0 && shorter >= 3 && shorter != 4 && !isThreeByFew;
    }

    static QByteArray flawIn(const Puzzle& puzzle, std::optional<int> optimum) {
        return testing::flawInProof(puzzle, solve(puzzle), optimum);
    }

private slots:
    void closedToursFollowSchwenksTheorem() {
        for (int rows = 1; rows <= 12; ++rows) {
            for (int columns = rows; columns <= 16; ++columns) {
                const Puzzle puzzle = tourOf(Board(rows, columns), true);
                const Outcome outcome = solve(puzzle);
                QVERIFY2(outcome.isProved(), testing::describe(puzzle));
                QVERIFY2((outcome.length == rows * columns) == hasClosedTour(rows, columns),
                         testing::describe(puzzle));
            }
        }
    }

    void smallBoardsHaveTheirKnownLengths() {
        // Dudeney, Amusements in Mathematics.
        QCOMPARE(flawIn(tourOf(Board(4, 4), false), 15), QByteArray());
        // The rec.puzzles archive.
        QCOMPARE(flawIn(tourOf(Board(3, 4), false), 12), QByteArray());
        // OEIS A152138.
        QCOMPARE(flawIn(tourOf(Board(5, 16), true, "zebra"), 80), QByteArray());
        // Rosetta Code, "Solve a Holy Knight's tour".
        const Board holy = testing::boardOf(
            "#...####/#.#..###/#......./...##.#./.#.##.../k......#/##..#.##/###...##");
        QCOMPARE(flawIn(tourOf(holy, false), 36), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(5, 5), true), 24), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(3, 8), true), 22), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(4, 50), true), 198), QByteArray());
    }

    void everySquareOfTheChessboardBeginsATour() {
        for (int index = 0; index < 64; ++index) {
            Board board(8, 8);
            board.set(board.square(index), testing::walker);
            QCOMPARE(flawIn(tourOf(board, false), 64), QByteArray());
            QCOMPARE(flawIn(tourOf(board, true), 64), QByteArray());
        }
    }

    void largePlainBoardsHaveFullTours() {
        for (const int side : {41, 52, 74, 200}) {
            QCOMPARE(flawIn(tourOf(Board(side, side), false), side * side), QByteArray());
            QCOMPARE(flawIn(tourOf(Board(side, side), true), side * side / 2 * 2), QByteArray());
        }
        QCOMPARE(flawIn(tourOf(Board(3, 1000), true), 3000), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(99, 99), true, "king"), 99 * 99), QByteArray());
    }

    void holedBoardsAreProvedWithLittleWork() {
        Random random(6);
        for (int count = 0; count < testing::caseCount(40); ++count) {
            Board board = testing::holedBoard(random, 32, 32, random.between(5, 30));
            testing::scatter(random, board, testing::walker, random.below(2));
            const Puzzle puzzle = tourOf(board, random.percent(50));
            const Outcome outcome = solve(puzzle, {.limits = {.work = 20'000'000}});
            QVERIFY2(outcome.isProved() && (outcome.length || puzzle.options.contains("closed")),
                     testing::describe(puzzle));
        }
    }

    void endsFarApartAreJoinedWithLittleWork() {
        Random random(10'005);
        const Puzzle puzzle = tourOf(testing::holedBoard(random, 100, 100, 5), false);
        const Outcome outcome = solve(puzzle, {.limits = {.work = 4'000'000}});
        QCOMPARE(testing::flawInProof(puzzle, outcome, 9467), QByteArray());
    }

    void partWayPositionsAreProvedWithLittleWork() {
        Random random(9);
        for (int count = 0; count < testing::caseCount(200); ++count) {
            const Puzzle puzzle = tourOf(Board(12, 12), random.percent(50));
            const Solution played = testing::randomBeginning(random, puzzle, random.below(60));
            QVERIFY2(solve(puzzle, {.limits = {.work = 20'000'000}, .played = played}).isProved(),
                     testing::describe(puzzle, played));
        }
    }

    void aMazeGetsARouteNearItsBound() {
        Random random(8);
        for (int count = 0; count < 4; ++count) {
            const Puzzle puzzle =
                tourOf(testing::holedBoard(random, 60, 60, 33), count % 2 == 0, "wazir");
            const Outcome outcome = solve(puzzle, {.limits = {.work = 5'000'000}});
            QVERIFY2(outcome.length.value() > outcome.bound.value() * 3 / 4,
                     testing::describe(puzzle));
        }
    }

    void oddBoardsEndAtOnce() {
        QCOMPARE(flawIn(tourOf(Board(1, 1), false), 1), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(1, 1), true), std::nullopt), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(3, 3, letter::hole), false), std::nullopt), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(1, 1000), false), 1), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(1, 1000), false, "king"), 1000), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(1, 1000), true, "wazir"), std::nullopt), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(2, 1000), false), 500), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(7, 7), false, "leaper 7,11"), 1), QByteArray());
        QCOMPARE(flawIn(tourOf(Board(100, 100), true, "leaper 0,50"), 4), QByteArray());
    }
};

CARACOLE_SUITE(KnownValuesTest)

} // namespace caracole::tour

#include "known_values_test.moc"
