#include "solver/puzzles/capture/rules.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/built_in.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole::capture {

class CaptureRulesTest : public QObject {
    Q_OBJECT

    static Puzzle puzzleOf(std::string_view rows, const testing::OptionValues& settings = {}) {
        return testing::makePuzzle("capture", testing::boardOf(rows), settings);
    }

    /// Plays from the piece's square to each of these in turn, and tells how the game stands.
    static QString after(const Puzzle& puzzle, const QString& squares) {
        Solution solution{.first = puzzle.board.findFirst(testing::walker), .moves = {}};
        for (const QString& name : squares.split(' ', Qt::SkipEmptyParts)) {
            solution.extendTo(parseSquare(name.toStdString(), puzzle.board.rows()).value());
        }
        const auto game = newGame(puzzle);
        if (game->replay(solution)) {
            return "illegal";
        }
        return game->isSolved() ? QString("solved in %1").arg(game->length()) : "unfinished";
    }

    static std::pair<std::optional<bool>, QString> finding(int limit, const Outcome& outcome) {
        const Puzzle puzzle = puzzleOf("k", {{"limit", std::to_string(limit)}});
        const Finding found = type().findings(puzzle, outcome).at(0);
        return {found.answer, QString::fromStdString(found.text.english())};
    }

private slots:
    void judgesMoves_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("piece");
        QTest::addColumn<QString>("squares");
        QTest::addColumn<QString>("state");
        const auto row = [](const char* name, const char* rows, const char* piece,
                            const char* squares, const char* state) {
            QTest::newRow(name) << rows << piece << squares << state;
        };
        row("no pawns", "k..", "knight", "", "solved in 0");
        row("a leap over anything", "#pP/kK#", "knight", "c2", "solved in 1");
        row("not a knight's move", ".P./k..", "knight", "b2", "illegal");
        row("onto a blocker", "P.p/k..", "knight", "c2", "illegal");
        row("onto the king", "P.K/k..", "knight", "c2", "illegal");
        row("into a hole", "P.#/k..", "knight", "c2", "illegal");
        row("squares may repeat", "PkP", "king", "a1 b1 c1", "solved in 3");
        row("a pawn counts once", "PkP", "king", "a1 b1 a1", "unfinished");
        row("a pawn stops a slider", "k.PP", "rook", "d1", "illegal");
        row("until it is taken", "PkP.P", "rook", "c1 a1 e1", "solved in 3");
        row("a blocker stops a slider", "kpP", "queen", "c1", "illegal");
        row("a hole stops a slider", "..P/.#./k..", "bishop", "c3", "illegal");
    }

    void judgesMoves() {
        QFETCH(QString, rows);
        QFETCH(QString, piece);
        QFETCH(QString, squares);
        QTEST(after(puzzleOf(rows.toStdString(), {{"piece", piece.toStdString()}}), squares),
              "state");
    }

    void aClosedRouteEndsAtHome() {
        const Puzzle puzzle = puzzleOf("..P/k..", {{"closed", "yes"}});
        QCOMPARE(after(puzzle, "c2"), "unfinished");
        QCOMPARE(after(puzzle, "c2 a1"), "solved in 2");
        QCOMPARE(after(puzzleOf("k..", {{"closed", "yes"}}), ""), "solved in 0");
    }

    void needsExactlyOnePiece() {
        QCOMPARE(type().problems(puzzleOf("..P")).size(), 1);
        QCOMPARE(type().problems(puzzleOf("kkP")).size(), 1);
        QVERIFY(type().problems(puzzleOf("k.P")).empty());
    }

    void answersTheLimitWithItsMargin() {
        const Outcome three = solve(puzzleOf("PkP", {{"piece", "king"}}));
        QCOMPARE(finding(3, three).second, "Yes: exactly the limit of 3 moves.");
        QCOMPARE(finding(4, three).second, "Yes: within the limit of 4, with 1 move to spare.");
        QCOMPARE(finding(1, three).second, "No: needs 3, the limit is 1 (2 over).");
        QVERIFY(finding(3, three).first == true && finding(2, three).first == false);
        QVERIFY(finding(99, solve(puzzleOf("kP"))).first == false);
        QVERIFY(type().findings(puzzleOf("k"), three).empty());
    }

    void answersTheLimitOnlyAsFarAsIsKnown() {
        Outcome unproved;
        unproved.bound = 5;
        unproved.length = 8;
        QVERIFY(finding(4, unproved).first == false);
        QCOMPARE(finding(4, unproved).second,
                 "No: needs at least 5, the limit is 4 (1 or more over).");
        QVERIFY(!finding(5, unproved).first && !finding(7, unproved).first);
        QVERIFY(finding(8, unproved).first == true);
    }
};

CARACOLE_SUITE(CaptureRulesTest)

} // namespace caracole::capture

#include "rules_test.moc"
