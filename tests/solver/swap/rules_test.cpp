#include "solver/puzzles/registry.h"
#include "solver/puzzles/swap/rules.h"
#include "tests/solver/swap/samples.h"
#include "tests/support/suite.h"

#include <sstream>

namespace caracole::swapping {

class RulesTest : public QObject {
    Q_OBJECT

    static constexpr const char* sixKnights = "BBB/.../.../WWW";

    /// Plays moves such as "a1-b3 c4-a3", and tells the first objection or else the length.
    static QByteArray play(const Puzzle& puzzle, const std::string& moves) {
        const auto game = newGame(puzzle);
        const auto squareOf = [&](const std::string& name) {
            return parseSquare(name, puzzle.board.rows()).value_or(Square{-1, -1});
        };
        std::istringstream words(moves);
        for (std::string move; words >> move;) {
            if (const auto why =
                    game->play({squareOf(move.substr(0, 2)), squareOf(move.substr(3))})) {
                return QByteArray::fromStdString(move + ": " + why->english());
            }
        }
        return QByteArray::number(game->length()) + (game->isSolved() ? " solved" : " unsolved");
    }

    static QByteArray firstProblem(const Puzzle& puzzle) {
        const std::vector<Message> problems = typeOf(puzzle).problems(puzzle);
        return problems.empty() ? "" : QByteArray::fromStdString(problems.front().english());
    }

private slots:
    void defaultGoalExchangesColoursAndKeepsOtherLetters() {
        QVERIFY(goalOf(swapPuzzle("WA#/.BC")) == testing::boardOf("BA#/.WC"));
        QVERIFY(goalOf(swapPuzzle("W.B", {}, ".WB")) == testing::boardOf(".WB"));
    }

    void likePiecesAreInterchangeable() {
        const testing::OptionValues wazir = {{"piece", "wazir"}};
        QCOMPARE(play(swapPuzzle("AA.", wazir, ".AA"), "b1-c1 a1-b1"), "2 solved");
        QCOMPARE(play(swapPuzzle("AC.", wazir, ".CA"), "b1-c1 a1-b1"), "2 unsolved");
    }

    void aPieceLandsOnlyOnAnEmptySquare() {
        const Puzzle puzzle = swapPuzzle(sixKnights);
        QCOMPARE(play(puzzle, "a1-b3 c1-b3"), "c1-b3: b3 is occupied.");
        QVERIFY(play(puzzle, "a1-a2").startsWith("a1-a2: "));
        QVERIFY(play(puzzle, "b2-c4").startsWith("b2-c4: "));
        QVERIFY(play(swapPuzzle("B#./.../W.."), "a1-b3").startsWith("a1-b3: "));
    }

    void slidersAreBlockedAndLeapersAreNot() {
        QCOMPARE(play(swapPuzzle("W..B", {{"piece", "rook"}}), "a1-c1"), "1 unsolved");
        QVERIFY(play(swapPuzzle("WB..", {{"piece", "rook"}}), "a1-c1").startsWith("a1-c1: "));
        QVERIFY(play(swapPuzzle("W#.B", {{"piece", "rook"}}), "a1-c1").startsWith("a1-c1: "));
        QCOMPARE(play(swapPuzzle("W#.B", {{"piece", "leaper 0,2"}}), "a1-c1"), "1 unsolved");
    }

    void coloursAlternateStrictly() {
        const Puzzle whiteFirst = swapPuzzle(sixKnights, {{"turns", "white-first"}});
        QCOMPARE(play(whiteFirst, "a4-b2"), "a4-b2: It is White's turn.");
        QCOMPARE(play(whiteFirst, "a1-b3 b1-a3"), "b1-a3: It is Black's turn.");
        QCOMPARE(play(whiteFirst, "a1-b3 a4-b2 b1-a3"), "3 unsolved");
        QCOMPARE(play(swapPuzzle(sixKnights, {{"turns", "black-first"}}), "a4-b2"), "1 unsolved");
    }

    void aPlayIsOnePiecesConsecutiveMoves() {
        const Puzzle puzzle = swapPuzzle(sixKnights, {{"count", "plays"}});
        QCOMPARE(play(puzzle, "b1-a3 a3-c2"), "1 unsolved");
        QCOMPARE(play(puzzle, "b1-a3 a1-b3 a3-c2"), "3 unsolved");
    }

    void safeForbidsDirectAndUncoveredAttacks() {
        QCOMPARE(play(swapPuzzle(sixKnights, {{"safe", "yes"}}), "b1-c3"),
                 "b1-c3: The pieces on c3 and a4 would attack each other.");
        // The start has an attack between b2 and c2; moving b2 away opens the line from a2.
        const Puzzle rooks = swapPuzzle("WWB/...", {{"piece", "rook"}, {"safe", "yes"}}, "W.B/.W.");
        QCOMPARE(play(rooks, "b2-b1"), "b2-b1: The pieces on a2 and c2 would attack each other.");
    }

    void anUnsafeStartMustBeMendedByTheFirstMove() {
        const Puzzle puzzle = swapPuzzle("WB./.../W.B", {{"piece", "wazir"}, {"safe", "yes"}});
        QCOMPARE(play(puzzle, "b3-c3"), "1 unsolved");
        QCOMPARE(play(puzzle, "a1-a2"), "a1-a2: The pieces on a3 and b3 would attack each other.");
    }

    void unfinishedPuzzlesNameTheirProblem() {
        QCOMPARE(firstProblem(swapPuzzle(sixKnights)), "");
        QVERIFY(firstProblem(swapPuzzle("WW.B")).contains("White has 2 and Black has 1"));
        QVERIFY(
            firstProblem(swapPuzzle("A.C", {}, "A.A")).contains("1 at the start, 2 in the goal"));
        QVERIFY(firstProblem(swapPuzzle("WAB", {{"safe", "yes"}})).contains("b1 has a lettered"));
        QVERIFY(firstProblem(swapPuzzle("WAB", {{"turns", "black-first"}})).contains("b1"));
    }
};

CARACOLE_SUITE(RulesTest)

} // namespace caracole::swapping

#include "rules_test.moc"
