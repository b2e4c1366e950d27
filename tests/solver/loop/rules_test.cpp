#include "solver/puzzles/loop/rules.h"

#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole::loop {

class LoopRulesTest : public QObject {
    Q_OBJECT

    static Solution walk(const Board& board, const QString& names) {
        Solution route;
        for (const QString& name : names.split(' ')) {
            route.extendTo(parseSquare(name.toStdString(), board.rows()).value_or(Square{-1, -1}));
        }
        return route;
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

    void namesTheFirstFoul_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("route");
        QTest::addColumn<int>("legalMoves");
        QTest::newRow("straight on") << ".../.../..."
                                     << "a1 b1 c1" << 1;
        QTest::newRow("straight back") << ".../.../..."
                                       << "a1 b1 a1" << 1;
        QTest::newRow("two squares") << ".../.../..."
                                     << "a1 c1" << 0;
        QTest::newRow("diagonal") << ".../.../..."
                                  << "a1 b2" << 0;
        QTest::newRow("hole") << ".../.#./..."
                              << "a1 b1 b2" << 1;
        QTest::newRow("off the board") << "../.."
                                       << "b1 c1" << 0;
        QTest::newRow("visited") << ".../.../..."
                                 << "a1 b1 b2 c2 c3 b3 b2" << 5;
        QTest::newRow("closed") << "../.."
                                << "a1 b1 b2 a2 a1 b1" << 4;
        QTest::newRow("not from the first square") << "k./.."
                                                   << "a1 b1" << 0;
    }

    void namesTheFirstFoul() {
        QFETCH(QString, rows);
        QFETCH(QString, route);
        QFETCH(int, legalMoves);
        const Board board = testing::boardOf(rows.toStdString());
        const Foul foul = newGame(board)->replay(walk(board, route)).value_or(Foul{-1, {}});
        QCOMPARE(foul.legalMoves, legalMoves);
        QVERIFY(!foul.why.isEmpty());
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
