#include "solver/driver/solve.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole {

/// The reasons that carry a puzzle's own numbers.
class ReasonsTest : public QObject {
    Q_OBJECT

    static Message reasonOf(const char* type, const char* rows,
                            const testing::OptionValues& rules = {}) {
        return solve(testing::makePuzzle(type, testing::boardOf(rows), rules)).reason();
    }

private slots:
    void aSwapTellsWhatEachSideNeeds() {
        QCOMPARE(reasonOf("swap", "BBB/.../.../WWW").english(),
                 "Each side needs at least 7 moves. An exhaustive search proves that 14 is too "
                 "few, and the total is always even.");
        QCOMPARE(reasonOf("swap", "W.B/...", {{"piece", "king"}}).english(),
                 "Each side needs at least 2 moves.");
        QCOMPARE(reasonOf("swap", "WB/..", {{"piece", "king"}}).english(),
                 "Each side needs at least 1 move. An exhaustive search proves that 2 is too few.");
        QCOMPARE(reasonOf("swap", "WB/.A", {{"piece", "king"}}).english(),
                 "Even with nothing in their way, the pieces need 2 moves. An exhaustive search "
                 "proves that 2 is too few.");
    }

    void unequalSidesMustStillTakeTurns() {
        Puzzle puzzle = testing::makePuzzle("swap", testing::boardOf("W.../B..."),
                                            {{"piece", "king"}, {"turns", "white-first"}});
        puzzle.goal = testing::boardOf("...W/.B..");
        QCOMPARE(solve(puzzle).reason().english(),
                 "White needs at least 3 moves, and Black at "
                 "least 1 move. In turns, that takes at least 5 moves.");
    }

    void playsMarkThePiecesThatMustMove() {
        const Message reason = reasonOf("swap", "WB/..", {{"piece", "king"}, {"count", "plays"}});
        QCOMPARE(reason.english(), "2 pieces must move, and each needs a play. No square of the "
                                   "goal is free, so one more play must first make room.");
        QCOMPARE(reason.squares(), (std::vector<Square>{{0, 0}, {0, 1}}));
    }

    void aCaptureCountsItsPawnsOrAdmitsToSearch() {
        const Message counted = reasonOf("capture", "kPP", {{"piece", "rook"}});
        QCOMPARE(counted.english(),
                 "A move takes one pawn at most, so 2 pawns cannot be taken in fewer moves.");
        QCOMPARE(counted.squares(), (std::vector<Square>{{0, 1}, {0, 2}}));
        QCOMPARE(reasonOf("capture", "PkP", {{"piece", "wazir"}}).english(),
                 "An exhaustive search through every order of taking the pawns proves that 2 is "
                 "too few.");
        QCOMPARE(reasonOf("capture", "k.P", {{"piece", "wazir"}}).english(),
                 "An exhaustive search finds no shorter way to the pawn on c1.");
    }
};

CARACOLE_SUITE(ReasonsTest)

} // namespace caracole

#include "reasons_test.moc"
