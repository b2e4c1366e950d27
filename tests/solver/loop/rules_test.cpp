#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole::loop {

class LoopRulesTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Game> newGame(const Board& board) {
        return findType("loop")->newGame(testing::makePuzzle("loop", board));
    }

    static Solution walk(const Board& board, const QString& names) {
        Solution route;
        for (const QString& name : names.split(' ')) {
            route.extendTo(parseSquare(name.toStdString(), board.rows()).value_or(Square{-1, -1}));
        }
        return route;
    }

    static std::string foulIn(std::string_view rows, const QString& route) {
        const Board board = testing::boardOf(rows);
        const std::optional<Foul> foul = newGame(board)->replay(walk(board, route));
        return foul ? std::to_string(foul->step) + ": " + foul->why.english() : "";
    }

private slots:
    void countsTheSquaresOfAClosedLoop() {
        const Board board = testing::boardOf("#..#/..../..../#..#");
        const auto game = newGame(board);
        QVERIFY(!game->replay(walk(board, "b1 c1 c2 d2 d3 c3 c4 b4 b3 a3 a2 b2")));
        QVERIFY(!game->isSolved());
        QVERIFY(!game->play({{2, 1}, {3, 1}}));
        QVERIFY(game->isSolved());
        QCOMPARE(game->length(), 12);
        QVERIFY(game->legalMoves().empty());
    }

    void namesTheFirstFoul() {
        QCOMPARE(foulIn(".../.../...", "a1 b1 c1"), "2: The rook must turn on b1.");
        QCOMPARE(foulIn(".../.../...", "a1 b1 b2 b3"), "3: The rook must turn on b2.");
        QCOMPARE(foulIn(".../.../...", "a1 b1 b2 c2 c3 b3 b2"), "6: b2 has been visited already.");
        QCOMPARE(foulIn("../..", "a1 b1 b2 a2 a1 b1"), "5: The route is already closed.");
        QVERIFY(foulIn(".../.../...", "a1 b1 a1").starts_with("2:"));
        QVERIFY(foulIn(".../.../...", "a1 c1").starts_with("1:"));
        QVERIFY(foulIn(".../.../...", "a1 b2").starts_with("1:"));
        QVERIFY(foulIn(".../.#./...", "a1 b1 b2").starts_with("2:"));
        QVERIFY(foulIn("../..", "b1 c1").starts_with("1:"));
        QVERIFY(foulIn("k./..", "a1 b1").starts_with("0:"));
    }

    void offersOnlyTurns() {
        const auto game = newGame(testing::boardOf("...../..k../....."));
        QCOMPARE(std::ssize(game->legalMoves()), 4);
        QVERIFY(!game->play({{1, 2}, {1, 3}}));
        std::vector<Move> moves = game->legalMoves();
        std::ranges::sort(moves);
        QVERIFY((moves == std::vector<Move>{{{1, 3}, {0, 3}}, {{1, 3}, {2, 3}}}));
        const Message why = game->play({{1, 3}, {1, 4}}).value_or(Message());
        QCOMPARE(why.english(), "The rook must turn on d2.");
    }
};

CARACOLE_SUITE(LoopRulesTest)

} // namespace caracole::loop

#include "rules_test.moc"
