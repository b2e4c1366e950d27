#include "tests/solver/format/readings.h"
#include "tests/support/suite.h"

namespace caracole {

using testing::row;

class GridLayoutTest : public QObject {
    Q_OBJECT

    static constexpr const char* six = "swap BBB/.../.../WWW";

private slots:
    void cutsCells_data() {
        testing::addReadingColumns();
        row("packed", "BBB\n...\n...\nWWW", six);
        row("indented by tabs", "\tBBB\n\t...\n\t...\n\tWWW", six);
        row("first indent lost", "B B B\n    . . .\n    . . .\n    W W W", six);
        row("mixed spacing", "B B B\n...\n...\nW W W", six);
        row("double spaced", "BBB\n\n...\n\n...\n\nWWW", six);
        row("stray blank line", "BBB\n...\n\n...\nWWW", six);
        row("autocorrected dots", "BBB\n…\n…\nWWW", six);
        row("packed dashes", "BBB\n---\n---\nWWW", six);
        row("slashes", "BBB/.../.../WWW", six);
        row("quoted post", "> ```\n> BBB\n> ooo\n> ooo\n> WWW\n> ```", six);
        row("commas", "B,B,B\n,,\n,,\nW,W,W", six);
        row("colons", "B:B:B\n.:.:.\n.:.:.\nW:W:W", six);
        row("a word in a cell", "B,nan,B\n.,.,.\nW,.,W",
            "1:3: \"nan\" stands where a square should.");
        row("quoted fields", "\"B\";\"B\";\"B\"\r\n\"\";\"\";\"\"\r\n;;\r\n\"W\";\"W\";\"W\"", six);
        row("trailing commas", "B,B,B,\n0,0,0,\n0,0,0,\nW,W,W,\n,,,", six);
        row("title in a sheet", "Six knights,,\n,,\nB,B,B\n,,\n,,\nW,W,W", six);
        row("sheet with headings", "\tA\tB\tC\n1\tB\tB\tB\n2\t\t\t\n3\t\t\t\n4\tW\tW\tW", six);
        row("stripped tabs", "B\t\tB\n\tW\nW", "swap B.B/.W./W..");
        row("stripped row", "B\tB\n\nW\tW", "2:1: This empty line may or may not be a row…");
        row("list in a program",
            "board = [['B', 'B', 'B'],\n"
            " ['.', '.', '.'],\n"
            " ['.', '.', '.'],\n"
            " ['W', 'W', 'W']]",
            six);
        row("list on one line", "[[\"B\",\"B\",\"B\"],[0,0,0],[0,0,0],[\"W\",\"W\",\"W\"]]", six);
        row("None in a program", "[['B', None], [None, None], [None, 'W']]", "swap B./../.W");
        row("rows on one line", "B.B ... W.W", "text?");
        row("a matrix", "[B B B; 0 0 0; 0 0 0; W W W]", six);
        row("a row of nothing but margin",
            "\t\tW\t.\t.\n\t\t.\t.\t.\n\t\t.\t.\tB\nGoal:\n\t\tB\t.\t.\n\t\n\t\t.\t.\tW", "6:…");
        row("strings in a program", "[\n \"BBB\",\n \"...\",\n \"...\",\n \"WWW\"\n]", six);
        row("brackets", "[B][B][B]\n[ ][ ][ ]\n[ ][ ][ ]\n[W][W][W]", six);
        row("short last row", "B,B,B\n.,.,.\nW,W",
            "3:4: This row has 2 squares, but should have 3.");
        row("short first row", "BB\n...\n...\nWWW", "legend?");
        row("short row explained", "B\n...\nW.", "swap B##/.../W.#", "blank=#");
        row("drawn with gaps", "  . .\n. . . .\n.   . .\n  . .", "tour #..#/..../.#../#..#",
            "tour");
    }
    void cutsCells() { testing::compareReading(); }

    void readsBoxes_data() {
        testing::addReadingColumns();
        row("frame",
            "  +-------+\n"
            "4 | B B B |\n"
            "3 | . . . |\n"
            "2 | . . . |\n"
            "1 | W W W |\n"
            "  +-------+\n"
            "    a b c",
            six);
        row("packed in a frame", "|BBB|\n|...|\n|...|\n|WWW|", six);
        row("bars in another row of the line", "Title], |B| |W|", "swap B.W");
        row("bars only", "|B|B|B|\n|_|_|_|\n|_|_|_|\n|W|W|W|", six);
        row("open sides",
            " B | B | B\n"
            "---+---+---\n"
            "   |   |\n"
            "---+---+---\n"
            "   |   |\n"
            "---+---+---\n"
            " W | W | W",
            six);
        row("plain rules",
            "-------------\n"
            "| B | B | B |\n"
            "-------------\n"
            "| - | - | - |\n"
            "| - | - | - |\n"
            "| W | W | W |\n"
            "-------------",
            six);
        row("squeezed",
            "+---+---+---+\n"
            "| B | B | B |\n"
            "+---+---+---+\n"
            "| | | |\n"
            "+---+---+---+\n"
            "| | | |\n"
            "+---+---+---+\n"
            "| W | W | W |",
            six);
        row("markdown",
            "| | a | b | c |\n"
            "|-|:-:|:-:|:-:|\n"
            "|4|B|B|B|\n"
            "|3| | | |\n"
            "|2| | | |\n"
            "|1|W|W|W|",
            six);
        row("markdown without heading", "| | | |\n|-|-|-|\n|B|B|B|\n| | | |\n| | | |\n|W|W|W|",
            six);
        row("two tables", "| | |\n|---|---|\n|B| |\n|W| |\nGoal\n| | |\n|---|---|\n| |B|\n| |W|",
            "swap B./W. goal .B/.W");
        row("a table's short row", "|   |   |\n|---|---|\n| B |   |\n|   |\n| W |   |",
            "4:6: This row has 1 square…");
        row("line drawing", "┌───┬───┐\n│ ♞ │   │\n├───┼───┼───┐\n│   │   │ ♘ │\n└───┴───┴───┘",
            "swap B.#/..W");
        row("notch", "+---+   +---+\n| B |   | W |\n+---+---+---+\n|   |XXX|   |\n+---+---+---+",
            "swap B#W/.#.");
        row("ragged without corners",
            "    -----\n    | W |\n-------------\n| B |   |   |\n-------------", "swap #W#/B..");
        row("tall boxes",
            "+---+---+\n|   |   |\n| B |   |\n+---+---+\n|   |   |\n|   | W |\n+---+---+",
            "swap B./.W");
        row("floors of underscores",
            " ___ ___\n| B |   |\n|___|___|\n|   |   |\n|___|___|\n|   |   |\n|___|_W_|",
            "swap B./../.W");
        row("tall boxes with a hole",
            "+---+---+\n|   |###|\n| B |###|\n+---+---+\n|   |   |\n|   | W |\n+---+---+",
            "swap B#/.W");
        row("a symbol outside", "+-+-+\n|k| |P\n+-+-+\n| |P|\n+-+-+", "2:6: \"P\" is in no box…");
        row("a row without boxes", "+-+-+\n|k| |\n+-+-+\n| |P|\n+-+-+\nP.", "text?");
        row("squeezed and ragged", "+---+\n| B |\n+---+---+---+\n| | | W |\n+---+---+---+",
            "4:5: This row has 3 squares…");
    }
    void readsBoxes() { testing::compareReading(); }

    void dropsWhatSurroundsTheGrid_data() {
        testing::addReadingColumns();
        row("title and question",
            "Exercise 3: six knights\n=======\nBBB\n...\n...\nWWW\nHow many moves?", six);
        row("underline as wide as a row", "PUZZLE\n---\nBBB\n...\n...\nWWW", six);
        row("title in Chinese", "六個騎士\nBBB\n...\n...\nWWW", six);
        row("legend in words", "B B\n. .\nW W\nW = white, B = black", "swap BB/../WW");
        row("words beside a row", "B B B  <- black\n. . .\n. . .\nW W W  <- white", six);
        row("a title like a square", "Q1.\nBBB\n...\n...\nWWW", six);
        row("size above", "4 3\nBBB\n...\n...\nWWW", six);
        row("product above", "4x3\nBBB\n...\n...\nWWW", six);
        row("packed coordinates", "  abc\n4 BBB\n3 000\n2 000\n1 WWW", six);
        row("capital files", "  A B C\n4 B B B\n3 . . .\n2 . . .\n1 W W W", six);
        row("files alone", "B B B\n. . .\n. . .\nW W W\na b c", six);
        row("indices", "  0 1 2\n0 B B B\n1 0 0 0\n2 0 0 0\n3 W W W", six);
        row("lettered rows", "  1 2 3\nA B B B\nB . . .\nC . . .\nD W W W", six);
        row("numbered lines", "1: B B B\n2: . . .\n3: . . .\n4: W W W", six);
        row("markdown heading", "### Puzzle\nBBB\n...\n...\nWWW", six);
        row("heading between stars", "*** Puzzle ***\nB B B\n. . .\n. . .\nW W W", six);
        row("trailing dots", "Here it is ...\nBBB\n...\n...\nWWW\nany ideas ...", six);
        row("a note beside empty squares", "BBB\n... empty\n...\nWWW", six);
        row("symbols in a title", "Swap B/W\nBBB\n...\n...\nWWW", six);
        row("a list of symbols", "B B B\n. . .\n. . .\nW W W\nKey: B W .", six);
        row("legend beside", "B B B   B = black\n. . .   W = white\n. . .\nW W W", six);
        row("abbreviated title", "HW 2\nB B B\n. . .\n. . .\nW W W", six);
        row("item of a list", "(a)\nBBB\n...\n...\nWWW", six);
        row("a row that spells a square", "k000\n0000\n0000", "tour k.../..../....", "tour");
        row("ones and zeros", "N100\n0000\n0010", "capture kP../..../..P.", "capture");
        row("a named row of dots", "Start ...\nB.B\nW.W", "swap .../B.B/W.W");
        row("a row that spells moves", "0000\nk0P0\n0000", "capture ..../k.P./....");
        row("a column of notes", "B,B,B,\n.,.,.,checked\n.,.,.,\nW,W,W,white side", six);
        row("a column full of words", "B,B,wall\n.,.,empty\nW,W,wall", "text?");
        row("a note beside a short row", "k . P .\nP P . .\n. . .   my notes", "text?");
        row("a note beside steps", ". 1 .\n7 4 #\n2 . 6\n5 8 3   my notes", "text?");
        row("a note beside blank squares", ";;;\n;;k;top row\n;;;", "tour .../..k/...", "tour");
        row("a blank row that squares the board", "Puzzle,,,\n,,,\nk,,,P\n,,,\n,P,,", "text?");
        row("a size above numbers", "4 3\n3 8 1\n6 11 4\n9 2 7\n12 5 10",
            "tour .../.../.../... c4 b2…");
        row("steps that spell a size", "1 X 3\n4 X .\n. 2 X\nX 5 X\n. . 7\n6 . X", "text?");
        row("a row of letters as a title", "CDEI.\n..X..\n.....\n\n.....\n..X..\n.IEDC", "text?",
            "swap");
        row("a size that is a row off", "4 3\nk..\n..P\n.P.", "text?");
        row("dashes within the board", "k...\n..P.\n----\n.P..", "text?");
        row("an underline or a row", "Swap\n----\nB--B\n----\nW--W", "text?");
        row("totals below", "B,B,B\n.,.,.\n.,.,.\nW,W,W\n2,2,2", "legend?");
        row("indices around zeros", "  0 1 2\n0 4 0 2\n1 1 0 5\n2 0 3 0\n3 0 6 0",
            "tour .../.../.../... a3 c4 b2 a4 c3 b1");
        row("a row that spells a word", "Bee\neee\nWee", "swap B../.../W..", "e=.");
    }
    void dropsWhatSurroundsTheGrid() { testing::compareReading(); }

    void tellsStartFromGoal_data() {
        testing::addReadingColumns();
        row("arrow", "BB. -> .WW\n...    ...\nWW.    BB.", "swap BB./.../WW. goal .WW/.../BB.");
        row("arrow on a line of its own",
            "B B B     W W W\no o o     o o o\n      -->\no o o     o o o\nW W W     B B B", six);
        row("arrows that touch", "BBB->WWW\n000 into 000\n000→000\nWWW->BBB", six);
        row("nothing between", "B B B W W W\n. . . . . .\nW W W B B B", "type?");
        row("from and to", "From\nB . .\nW . .\nTo\n. B .\n. W .", "swap B../W.. goal .B./.W.");
        row("arrow on each row", "B . → . B\nW . → . W", "swap B./W. goal .B/.W");
        row("squeezed words", "B B B W W W\n- - - in 16 moves to - - -\n- - - - - -\nW W W B B B",
            six);
        row("only a wide space", "B B B    W W W\n. . .    . . .\n. . .    . . .\nW W W    B B B",
            six);
        row("a tab between", "B B B\tW W W\n. . .\t. . .\n. . .\t. . .\nW W W\tB B B", six);
        row("squeezed under headings",
            "Start Goal\nB B B W W W\n. . . . . .\n. . . . . .\nW W W B B B", six);
        row("each with coordinates", "2 B .      2 . B\n1 W .  =>  1 . W\n  a b        a b",
            "swap B./W. goal .B/.W");
        row("in a sheet", "B,,,,B\n,,->,,\nW,,,,W", "swap B./../W. goal .B/../.W");
        row("blank column in a sheet", "B;.;;.;B\nW;.;;.;W", "swap B./W. goal .B/.W");
        row("in boxes",
            "+---+---+    +---+---+\n"
            "| B |   | -> |   | B |\n"
            "+---+---+    +---+---+\n"
            "| W |   |    |   | W |\n"
            "+---+---+    +---+---+",
            "swap B./W. goal .B/.W");
        row("blank line between", "B.\nW.\n\n.B\n.W", "swap B./W. goal .B/.W");
        row("arrow down", "B.\nW.\n |\n v\n.B\n.W", "swap B./W. goal .B/.W");
        row("goal first", "TARGET\n.B\n.W\nINITIAL\nB.\nW.", "swap B./W. goal .B/.W");
        row("labels beside", "Start: B .\n       W .\nGoal:  . B\n       . W",
            "swap B./W. goal .B/.W");
        const char* const shift = "swap B./W. goal .B/.W";
        row("goal on the left", "Goal    Start\n. B     B .\n. W     W .", shift);
        row("arrow to the left", ". B <- B .\n. W W .", shift);
        row("goal first, beside", "Goal: . B\n. W\nStart: B .\nW .", shift);
        row("goal first, named below", ".B\n.W\n(goal)\nB.\nW.\n(start)", shift);
        row("named below", "B.\nW.\n(start)\n.B\n.W\n(goal)", shift);
        row("a title in reverse order", "Reach the goal from the start\nB.\nW.\n\n.B\n.W", shift);
        row("a rule below the goal", "B.\nW.\nGoal\n.B\n.W\nWhite to start", shift);
        row("empty boxes beside the gap",
            "+-+-+   +-+-+\n|B| |   | |B|\n+-+-+ > +-+-+\n|W| |   | |W|\n+-+-+   +-+-+", shift);
        row("pair named below", "B . . B\nW . . W\nStart Goal", shift);
        row("a title that names both", "Swap from start to goal\nB . . B\nW . . W",
            "swap B..B/W..W");
        row("headings between dashes", "-- Start --\nB.\nW.\n-- Goal --\n.B\n.W", shift);
        row("a sign between", "B B B W W W\n. . . = . . .\n. . . . . .\nW W W B B B", six);
        row("a short word between", "B B B W W W\no o o now o o o\no o o o o o\nW W W B B B", six);
        row("the goal named between", "B . . B\nW . goal . W", shift);
        row("a square too many", "B B B W W W\n. . . . . . .\nW W W B B B", "legend?");
        row("packed zeros", "BBB to WWW\n000 000\n000 000\nWWW BBB", six);
        row("squeezed around a lone arrow",
            "B B B W W W\n0 0 0 0 0 0\n-->\n0 0 0 0 0 0\nW W W B B B", six);
        row("stacked around a lone arrow", "B . . W\nB . . W\n-->\nW . . B\nW . . B",
            "swap B..W/B..W");
        row("blank row between, or in the board", "B,,B\n,,\nW,,W\n,,\nW,,W\n,,\nB,,B", "type?");
        const QByteArray halves = "B,W,\n,,\n,,\n,,\n,,B\n,,\nW,,";
        row("like halves around a blank row", halves, "legend?", "swap");
        row("halves told to be one board", halves, "swap BW./.../.../.../..B/.../W..", "blank=.");
        row("a stray blank line in the goal", "BW.\n...\n...\n\n...\n...\n\nW.B", "text?", "swap");
        row("lettered pieces", "A B C\n. . .\nbecomes\nC B A\n. . .", "swap ABC/... goal CBA/...");
        row("miscounted goal", "BB\nWW\n..\n\nW.\nBB\n..",
            "swap BB/WW/.. goal W./BB/.. unfinished");
        row("goal of another size", "B.\nW.\nto\n.B.\n.W.", "4:1: A second grid begins here…");
        row("three grids", "B.\nW.\n\n.B\nW.\n\n.B\n.W",
            "swap B./W. a2-b2 a1-b1 4:1: Move 1 is illegal…");
        row("a forgotten goal", "type: swap\nboard:\nB.\nW.\n\n.B\n.W",
            "6:1: A second grid seems to begin here…");
        row("rows that spell words", "CDEF\n....\nGHIJ\n\nGHIJ\n....\nCDEF", "text?");
        row("three side by side", "B.B  B.B  B.B\n...  ..W  W.W\nW.W  ..W  ...", "text?");
        row("three with arrows", "B.B -> B.B -> B.B\n... -> ..W -> W.W\nW.W -> ..W -> ...",
            "text?");
        row("two outlines", "....\n....\n....\n\n....\n.#..\n....", "text?", "tour");
        row("two puzzles", "Puzzle 1\nB.\nW.\n\nPuzzle 2\n.B\n.W", "text?");
        row("only the goal is named", "Goal:\n.B\n.W\n\nB.\nW.", shift);
        row("only the start is named", "Objective:\n.B\n.W\nStart:\nB.\nW.", shift);
        row("arrow up", ".B\n.W\n↑\nB.\nW.", shift);
        row("named lists", "target = [['.','B'],['.','W']]\nstart = [['B','.'],['W','.']]", shift);
        row("a goal in squares", "W..\n...\nB..\nGoal: Wc3 Bc1", "text?");
        row("numbered pieces", "B1 . B2\n. . .\nW1 . W2\n\nW1 . W2\n. . .\nB1 . B2", "legend?");
        row("numbers for pieces", "1 . 2\n. . .\n3 . 4\n\n4 . 3\n. . .\n2 . 1", "legend?");
        row("another piece in words", "Swap the bishops\nB..B\n....\nW..W", "text?");
        row("that piece told", "Swap the bishops\nB..B\n....\nW..W", "swap B..B/....…", "bishop");
        row("a closed tour in words", "Find a closed tour\n...\n...", "text?", "tour");
        row("turns in words", "B.B\n...\nW.W\nThe colours alternate.", "text?");
        row("no turns in words", "BBB\n...\n...\nWWW\nThey need not alternate.", six);
        row("a legend that differs", "N...\n..x.\n.x..\nx = blocked", "text?", "capture");
        row("a legend that agrees", "B.B\n.x.\nW.W\nx = blocked, . = empty", "swap B.B/.#./W.W");
        row("a rule in words", "k..\n...\nLast square: c1", "text?", "tour");
        row("a rule as a title", "Last square: c1\nk..\n...", "text?", "tour");
        row("a key without its file", "Piece: rook\nk..\n..P", "text?");
        row("a limit below", "k..\n..P\nlimit = 3", "text?");
        row("a piece in a title", "Week 2: rook and pawn\nR..\n..p", "capture k../..P piece=rook");
        row("a piece in a legend", "k..\n..P\nLegend: k = rook", "text?");
        row("a row of stars", "N..x\n....\n****", "text?", "capture");
        row("a trailing separator", "B,B,B,\n,,,\n,,,\nW,W,W,", "legend?");
        row("blank rows below", "B,B,B\n,,\n,,\nW,W,W\n,,\n,,", "legend?");
        row("a letter for empty", "GEG\nEEE\nYEY\nbecomes\nYEY\nEEE\nGEG", "legend?");
        row("nothing to take", "...\n.#.\n..K", "legend?", "capture");
        row("words for squares", "black,,black\n,,\nwhite,,white", "swap B.B/.../W.W",
            "black=B,white=W");
    }
    void tellsStartFromGoal() { testing::compareReading(); }
};

CARACOLE_SUITE(GridLayoutTest)

} // namespace caracole

#include "grid_layout_test.moc"
