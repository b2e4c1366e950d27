#include "solver/format/reader.h"
#include "tests/solver/format/readings.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole {

using testing::row;

class SolutionsTest : public QObject {
    Q_OBJECT

private slots:
    void readsStepNumbers_data() {
        testing::addReadingColumns();
        row("spaced", "1 4 7 10\n12 9 2 5\n3 6 11 8",
            "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2");
        row("from zero", "0,3,6,9\n11,8,1,4\n2,5,10,7",
            "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2");
        row("padded in boxes", "|01|04|07|10|\n|12|09|02|05|\n|03|06|11|08|",
            "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2");
        row("with coordinates", "3  1  4  7 10\n2 12  9  2  5\n1  3  6 11  8\n   a  b  c  d",
            "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2");
        row("printed array", "[[ 1  4  7 10]\n [12  9  2  5]\n [ 3  6 11  8]]",
            "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2");
        row("with decimal points", "1.0,,\n,,2.0\n3.0,,", "tour .../.../... a3 c2 a1");
        row("unvisited centre", "1 4 7\n6 0 2\n3 8 5", "text?");
        row("stars", "1 4 7\n6 * 2\n3 8 5", "text?");
        row("last cell stripped", " 1  4  7 10\n 8 11  2  5\n 3  6  9",
            "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2");
        row("numbered rows", "1 1 4 7 1\n2 6 . 2 2\n3 3 8 5 3",
            "tour .../.../... a3 c2 a1 b3 c1 a2 c3 b1");
        row("two routes", "1 4 .\n. . 2\n3 . .\n\n. 4 1\n2 . .\n. . 3",
            "tour .../.../... a3 c2 a1 b3 | tour .../.../... c3 a2 c1 b3");
        const QByteArray whole = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
        const char* const tour = "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";
        row("after its empty board", "0 0 0 0\n0 0 0 0\n0 0 0 0\n\n" + whole, tour);
        row("under a heading", "Board:\n" + whole, tour);
        row("under a setting", "N = 4\n" + whole, tour);
        row("above a time", whole + "Time: 0.3 s", tour);
        row("between dashes", "- - - -\n" + whole + "- - - -", "text?");
        row("double spaced tabs", "1\t4\t7\t10\n\n12\t9\t2\t5\n\n3\t6\t11\t8", tour);
        row("two sizes", "1 4 7\n6 . 2\n3 8 5\n\n" + whole,
            "tour .../.../... a3 c2 a1 b3 c1 a2 c3 b1 | tour ..../..../.... a3 c2…");
        row("a growing route", "1 . .\n. . 2\n3 . .\nthen\n1 4 .\n. . 2\n3 . .",
            "tour .../.../... a3 c2 a1 b3");
        row("a board after each move", "B.B\n...\nW.W\n\nB.B\n..W\n..W\n\n..B\n..W\n.BW",
            "swap B.B/.../W.W a1-c2 a3-b1");
        row("a board left out", "B.B\n...\nW.W\n\nB.B\n..W\n..W\n\n...\nB.W\n.BW",
            "9:1: This grid is not one move on…");
        row("unfinished with a hole", "1 . .\n. # 2\n3 -1 .", "tour .../.#./... a3 c2 a1");
        row("loop", "1 2\n4 3", "loop ../.. a2 b2 b1 a1 a2");
        row("steps that look like ranks", "2 .\n1 3", "tour ../.. a1 a2 b1…", "tour");
        row("loop or tour", "1 2 3\n6 5 4", "type?");
        row("path or tour", "1 2 .\n. 3 4", "type?");
        row("open path", "1 2 .\n. 3 4", "loop .../... closed=no a2 b2 b1 c1", "loop");
        row("wazir's tour", "1 2 3\n6 5 4", "tour .../... piece=wazir a2 b2 c2 c1 b1 a1", "tour");
        row("illegal step", "1 4 7\n6 . 2\n3 5 8",
            "tour .../.../... a3 c2 a1 b3 b1 a2 c3 c1 3:3: Move 4 is illegal…");
        row("number twice", "1 4 7\n6 . 2\n3 7 5", "3:3: Step 7 is on two squares.");
        row("number missing", "1 4 7\n6 . 2\n3 9 5", "3:3: Step 8 is on no square.");
    }
    void readsStepNumbers() { testing::compareReading(); }

    void readsMoves_data() {
        testing::addReadingColumns();
        row("route", "...\n..P\nk..\na1 b3 c1", "capture .../..P/k.. a1 b3 c1");
        row("arrows", "...\n..P\nk..\nSolution:\nA1 → B3 -> C1", "capture .../..P/k.. a1 b3 c1");
        row("as moves", "...\n..P\nk..\n1. a1-b3 2. b3-c1", "capture .../..P/k.. a1 b3 c1");
        row("as chess", "...\n..P\nk..\n1. Nb3 {best} 2. Nxc1+", "capture .../..P/k.. a1 b3 c1");
        row("one a line", "...\n..P\nk..\nStep 1: a1\nStep 2: b3\nStep 3: c1",
            "capture .../..P/k.. a1 b3 c1");
        row("broken route", "...\n..P\nk..\na1-b3\nc3-b1",
            "capture .../..P/k.. a1 b3 b1 5:1: Move 2 is illegal…");
        row("illegal", "...\n..P\nk..\na1 b3\n  b2",
            "capture .../..P/k.. a1 b3 b2 5:3: Move 2 is illegal…");
        row("typo", "...\n..P\nk..\na1 b3 cq", "4:7: Expected a move such as b1-c3, not \"cq\".");
        row("swap", "B.B\n...\nW.W\n1) Na1–c2, 2) ♞a3 to b1", "swap B.B/.../W.W a1-c2 a3-b1");
        row("engine style", "B.B\n...\nW.W\na1c2 a3b1", "swap B.B/.../W.W a1-c2 a3-b1");
        row("bullets", "B.B\n...\nW.W\n- a1-c2\n- a3-b1", "swap B.B/.../W.W a1-c2 a3-b1");
        row("bare pairs", "B.B\n...\nW.W\n(a1, c2), (a3, b1)", "swap B.B/.../W.W a1-c2 a3-b1");
        row("a run of one piece", "B.B\n...\nW.W\na3-b1 a1-c2-a3",
            "swap B.B/.../W.W a3-b1 a1-c2 c2-a3");
        row("half a move", "B.B\n...\nW.W\na1-c2 a3",
            "4:7: Expected a move such as b1-c3, not \"a3\".");
        row("a whole tour alone", "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2",
            "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2");
        const QByteArray one = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2\n";
        const char* both = "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2 | "
                           "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";
        row("two tours", one + "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1", both);
        row("two tours in coordinates",
            "Tour 1: [(0,0),(1,2),(2,0),(0,1),(1,3),(2,1),(0,2),(2,3),(1,1),(0,3),(2,2),(1,0)]\n"
            "Tour 2: [(0,0),(1,2),(2,0),(0,1),(1,3),(2,1),(0,2),(1,0),(2,2),(0,3),(1,1),(2,3)]",
            both);
        row("a slip in the second tour", one + "a3 c2 a1 b3 d2 b1 c3 c1 a2 d3 b2 d1",
            "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2 | "
            "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 c1 a2 d3 b2 d1 2:22: Move 7 is illegal…");
        row("a slip halfway is no second tour", "a3 c2 a1 b3 d2 b1 a2 c1 d3 b2 d1 c3",
            "tour ..../..../.... a3 c2 a1 b3 d2 b1 a2 c1 d3 b2 d1 c3 1:19: Move 6 is illegal…");
        row("two ways to capture", ".P.\n...\nk.P\na1 b3 c1\na1 b3 c1",
            "capture .P./.../k.P a1 b3 c1 | capture .P./.../k.P a1 b3 c1");
        row("a swap solved twice", "B..\n...\nW..\nGoal\n.W.\n...\n.B.\na3-b1 a1-b3\na1-b3 a3-b1",
            "swap B../.../W.. goal .W./.../.B. a3-b1 a1-b3 | "
            "swap B../.../W.. goal .W./.../.B. a1-b3 a3-b1");
        row("tours that begin where others end",
            "a1-c2-a3-b1-d2-b3-c1-d3-b2-d1-c3-a2\na1-c2-a3-b1-d2-b3-c1-a2-c3-d1-b2-d3\n"
            "d3-b2-d1-c3-a2-c1-b3-d2-b1-a3-c2-a1",
            "tour ..../..../.... a1 c2 a3 b1 d2 b3 c1 d3 b2 d1 c3 a2 | "
            "tour ..../..../.... a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2 d3 | "
            "tour ..../..../.... d3 b2 d1 c3 a2 c1 b3 d2 b1 a3 c2 a1");
        row("moves alone", "a1-c2 a3-b1", "board?");
        row("part of a tour", "a1 c2 a3", "tour .../.../... a1 c2 a3", "tour");
    }
    void readsMoves() { testing::compareReading(); }

    void readsMovesForAGivenPuzzle() {
        const Puzzle open = testing::makePuzzle("tour", testing::boardOf(".../.../..."));
        const Solution route = readMoves("My answer\na3 c2 a1", open).at(0).puzzle.solution;
        QCOMPARE(route.moves.size(), 2U);
        QVERIFY(readMoves("1 . .\n. . 2\n3 . .", open).at(0).puzzle.solution == route);
        QVERIFY_THROWS_EXCEPTION(InputError, readMoves("1 . . .\n. . 2 .\n3 . . .", open));

        QCOMPARE(readMoves("1 . .\n. . 2\n3 . .\n\n. . 1\n2 . .\n. . 3", open).size(), 2U);
        const Puzzle ring = testing::makePuzzle("tour", open.board, {{"closed", "yes"}});
        for (const char* second : {"a3 b1 c3 a2 c1 b3 a1 c2 a3", "c1 a2 c3 b1 a3 c2 a1 b3 c1"}) {
            const auto both = readMoves(std::string("a3 c2 a1 b3 c1 a2 c3 b1 a3\n") + second, ring);
            QVERIFY(both.size() == 2 && !both[1].illegalMove &&
                    both[1].puzzle.solution.moves.size() == 8);
        }

        // An answer with a gap is no new puzzle.
        QVERIFY_THROWS_EXCEPTION(InputError, readMoves("1 . .\n. . 2\n3 . 7", open));
        const Puzzle path = testing::makePuzzle("loop", Board(2, 2), {{"closed", "no"}});
        QCOMPARE(readMoves("1 2\n4 3", path).at(0).puzzle.solution.moves.size(), 3U);
        const Puzzle wide = testing::makePuzzle("tour", Board(1, 30));
        QCOMPARE(readMoves("x1", wide).at(0).puzzle.solution.first.value().column, 23);

        const Puzzle closed = testing::makePuzzle("tour", open.board, {{"closed", "yes"}});
        const Reading round = readMoves("1 4 7\n6 . 2\n3 8 5", closed).at(0);
        QVERIFY(!round.illegalMove && round.puzzle.solution.moves.size() == 8);
    }
};

CARACOLE_SUITE(SolutionsTest)

} // namespace caracole

#include "solutions_test.moc"
