#include "solver/driver/solve.h"
#include "solver/format/puzzle_file.h"
#include "solver/model/guards.h"
#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"
#include "tests/support/boards.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/suite.h"

namespace caracole {

/// What is said about puzzles with chessmen, and their rules' corner cases.
class ReasonsTest : public QObject {
    Q_OBJECT

    static QString reasonFor(const char* type, const char* rows,
                             const testing::OptionValues& rules = {}) {
        return QString::fromStdString(
            solve(testing::chessPuzzle(type, rows, rules)).reason().english());
    }

    static QString whenSafe(const char* rows) {
        return reasonFor("capture", rows, {{"safe", "yes"}});
    }

private slots:
    void aReasonCallsOnlyAPawnAPawn() {
        QVERIFY(reasonFor("capture", "Bq").startsWith("The queen on b1 is out of reach"));
        QVERIFY(reasonFor("capture", "B*").startsWith("The star on b1 is out of reach"));
        QVERIFY(reasonFor("capture", "Bp").startsWith("The pawn on b1 is out of reach"));
        for (const char* rows : {"K.*", "K**", "K.r.b",
                                 "K.*.*.*.*.*.*.*/.............../"
                                 "*.*.*.*.*.*.*.*"}) {
            QVERIFY2(!reasonFor("capture", rows).contains("pawn"), rows);
        }
    }

    void aReasonNamesTheGuardThatIsToBlame() {
        QCOMPARE(whenSafe("r..r/..../..../.N.."),
                 "The pieces on d4 and a4 protect each other, so neither can be taken.");
        QCOMPARE(whenSafe("..b./..../*.../..N."), "White has no safe move.");
        QCOMPARE(reasonFor("capture", "n#../##../*..K", {{"safe", "yes"}, {"aim", "stars"}}),
                 "The knight on a3 guards every way to a1, and can never be taken itself.");
        QVERIFY(!whenSafe("kpR.").contains("pawn on b1 guards"));
        QVERIFY(!whenSafe(".*NRR.").contains("guarded"));
    }

    void aManAttacksJustWhatHisRaysReach() {
        Random random(6);
        for (int round = 0; round < testing::caseCount(2000); ++round) {
            const Puzzle puzzle = testing::randomMenPuzzle(random, "capture");
            const Board& board = puzzle.board;
            const Men men = menOf(puzzle);
            std::vector<bool> isReached(board.area());
            for (const Square from : board.find(men.symbols(Side::White))) {
                men[board.at(from)].rays.walk(from, [&](Square to) {
                    if (!board.exists(to)) {
                        return false;
                    }
                    isReached[board.index(to)] = true;
                    return board.at(to) == letter::empty || men[board.at(to)].isStar();
                });
            }
            const Guards guards(board, men, Side::White);
            for (const Square to : board.find(men.symbols() + letter::empty)) {
                QVERIFY2(guards.attackerOf(board, to).has_value() == isReached[board.index(to)],
                         testing::describe(puzzle));
            }
        }
    }

    void aLeaperLendsNoLeapToARook() {
        const Reading reading = readPuzzleFile("type: capture\naim: check\nmen: chess\n"
                                               "X white leaper 0,2\nboard:\nRpk\n...\n.X.");
        QCOMPARE(solve(reading.puzzle).length, 1);
    }

    void twoMenThatCanTakeEachOtherAreTwoSolutions() {
        const Puzzle puzzle = testing::chessPuzzle("solitaire", "RR");
        QCOMPARE(isUnique(countSolutions(puzzle, solve(puzzle)),
                          typeOf(puzzle).convention(puzzle).likeness),
                 false);
    }

    // The men have only to walk down a corridor, but that takes 35 million moves.
    void aVeryLongSwapIsNotImpossible() {
        if (testing::caseCount(10) < 10) {
            QSKIP("It takes a board of a million squares.");
        }
        Puzzle puzzle = testing::chessPuzzle("swap", ".", {{"safe", "yes"}});
        const Piece wazir = Piece::leaper(0, 1);
        puzzle.men.defined = {{'X', Side::White, wazir}, {'Y', Side::White, wazir}};
        puzzle.board = Board(999, 1000);
        for (int row = 1; row < 999; row += 2) {
            for (int column = 0; column < 999; ++column) {
                puzzle.board.set({row, column + row / 2 % 2}, letter::hole);
            }
        }
        Board& goal = puzzle.goal.emplace(puzzle.board);
        for (int man = 0; man < 70; ++man) {
            puzzle.board.set({0, man}, "XY"[man % 2]);
            goal.set({998, 69 - man}, "XY"[man % 2]);
        }
        const Outcome outcome = solve(puzzle, {.limits = {.seconds = 600, .work = 60'000'000}});
        QVERIFY(!outcome.isImpossible);
        QVERIFY(outcome.bound > 30'000'000);
    }

    void playsOnAWideBoardKeepNoPaths() {
        Puzzle puzzle = testing::chessPuzzle("swap", ".", {{"count", "plays"}});
        puzzle.board = Board(120, 120);
        puzzle.board.set({0, 0}, 'K');
        puzzle.board.set({119, 119}, 'k');
        puzzle.board.set({60, 60}, 'N');
        const Outcome outcome = solve(puzzle, {.limits = {.bytes = 8 * mebibyte}});
        QCOMPARE(outcome.status(), Status::Optimal);
        QCOMPARE(outcome.length, 3);
    }
};

CARACOLE_SUITE(ReasonsTest)

} // namespace caracole

#include "reasons_test.moc"
