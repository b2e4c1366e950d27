#include "solver/model/board.h"

#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole {

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void namesSquaresAsInChess() {
        QCOMPARE(squareName({7, 0}, 8), "a1");
        QCOMPARE(squareName({0, 7}, 8), "h8");
        QCOMPARE(squareName({0, 25}, 1), "z1");
        QCOMPARE(squareName({0, 26}, 1), "aa1");
        QCOMPARE(squareName({0, 999}, 1000), "all1000");
    }

    void readsEveryNameThatItWrites() {
        for (int column = 0; column < Board::largestSide; ++column) {
            const Square square{column / 2, column};
            QVERIFY(parseSquare(squareName(square, 700), 700) == square);
        }
        QVERIFY(parseSquare("B3", 4) == (Square{1, 1}));
        for (const char* name : {"", "a", "3", "3a", "a-1", "a1x", "aaaaa1", "a99999999999"}) {
            QVERIFY2(!parseSquare(name, 8), name);
        }
    }

    void hasADarkA1AtEverySize() {
        for (int rows = 1; rows <= 4; ++rows) {
            const Board board(rows, 3);
            QVERIFY(board.isDark({rows - 1, 0}));
            QVERIFY(!board.isDark({rows - 1, 1}));
        }
    }

    void rotatesAndMirrors() {
        const Board board = testing::boardOf("AB./..#");
        QVERIFY(board.rotatedClockwise() == testing::boardOf(".A/.B/#."));
        QVERIFY(board.mirroredLeftToRight() == testing::boardOf(".BA/#.."));
    }
};

CARACOLE_SUITE(BoardTest)

} // namespace caracole

#include "board_test.moc"
