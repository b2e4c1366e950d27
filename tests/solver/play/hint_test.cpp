#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/play/hint.h"
#include "tests/support/boards.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/suite.h"

namespace caracole {

class HintTest : public QObject {
    Q_OBJECT

    static std::string firstHint(const Puzzle& puzzle) {
        return hintsAlong(*solve(puzzle, {}).solution, Attempt(puzzle)).front().text.english();
    }

    static void checkThreatsFrom(Square from, const Attempt& attempt, const Puzzle& puzzle,
                                 int& threats) {
        for (int index = 0; index < puzzle.board.area(); ++index) {
            const Move move{from, puzzle.board.square(index)};
            if (const std::optional<Message> why = attempt.game().clone()->play(move)) {
                const bool isThreat = threatBehind(*why, move, attempt.game()).has_value();
                QVERIFY2(isThreat == (why->english().find("would attack") != std::string::npos),
                         testing::describe(puzzle));
                threats += isThreat ? 1 : 0;
            }
        }
    }

private slots:
    void hintsNameTheManOrTheStar() {
        QCOMPARE(firstHint(testing::chessPuzzle("capture", "R.**")), "Head for the star on c1.");
        QCOMPARE(firstHint(testing::chessPuzzle("capture", "R.*")), "Move from a1 to c1.");
        QCOMPARE(firstHint(testing::chessPuzzle("capture", "R.bp")),
                 "The bishop on c1 is the next to take.");
        QCOMPARE(firstHint(testing::chessPuzzle("capture", "NR.b")), "The rook on b1 moves next.");
    }

    void tellsEachPartOfACompoundAndWhichWayAPawnFaces() {
        const QString compound =
            QString::fromStdString(howItMoves(Piece::parse("bishop + camel").value()).english());
        QVERIFY(compound.contains("along a diagonal") && compound.contains("jumps 3 one way"));
        QVERIFY(howItMoves(Piece(Piece::Kind::Pawn)).english().ends_with("Black down."));
    }

    void tellsWhyAManIsStuck() {
        QCOMPARE(
            whyStuck(Attempt(testing::chessPuzzle("capture", "*r./..r/K..", {{"safe", "yes"}})),
                     {2, 0})
                .english(),
            "The king on a1 has no safe move.");
        Attempt solo(testing::chessPuzzle("solitaire", "RPP.P", {{"solo", "yes"}}));
        QCOMPARE(whyStuck(Attempt(testing::chessPuzzle("solitaire", "R./.N")), {0, 0}).english(),
                 "Every move must take a piece.");
        QVERIFY(!solo.play({{0, 0}, {0, 1}}) && !solo.play({{0, 1}, {0, 2}}));
        QCOMPARE(whyStuck(solo, {0, 2}).english(), "The rook on c1 has moved twice already.");
    }

    void findsAThreatExactlyWhereTheRefusalSpeaksOfOne() {
        Random random(1);
        int threats = 0;
        for (int left = 200; left > 0; --left) {
            const Puzzle puzzle =
                testing::randomMenPuzzle(random, left % 2 == 0 ? "capture" : "swap");
            const Attempt attempt(puzzle);
            for (const Square from : puzzle.board.find(menOf(puzzle).symbols(Role::Mover))) {
                checkThreatsFrom(from, attempt, puzzle, threats);
            }
        }
        QVERIFY(threats > 0);
    }
};

CARACOLE_SUITE(HintTest)

} // namespace caracole

#include "hint_test.moc"
