#include "solver/format/puzzle_file.h"
#include "solver/format/reader.h"
#include "tests/solver/format/readings.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole {

using testing::row;

class CluesTest : public QObject {
    Q_OBJECT

    static void file(const char* name, const QByteArray& keys, const char* expected) {
        row(name, "type: tour\n" + keys + "\nboard:\n..#\n...\n", expected);
    }

private slots:
    void readsTheKeys_data() {
        testing::addReadingColumns();
        const char* two = "tour ..#/... a2=1 c1=4";
        file("on the key's line", "clues: a2=1 c1=4", two);
        file("below it", "clues:\na2=1\nc1=4", two);
        file("on both", "clues: a2=1\n  C1=4", two);
        file("commas and spaces", "clues: a2 = 1, c1 =4,", two);
        file("no sign", "clues: a2=1 c1", "2:13: Expected a clue such as \"a1=13\", not \"c1\".");
        file("on a hole", "clues: a2=1 c2=4", "2:13: c2 is a hole.");
        file("off the board", "clues:\na2=1 d1=4", "3:6: d1 is off the board.");
        file("zero", "clues: a2=1 b1=0", "2:13: The clue on b1 must be a whole number…");
        file("too large", "clues: b1=1000001", "2:8: The clue on b1 must be a whole number…");
        file("a square twice", "clues: b1=2 b1=3", "2:13: b1 is listed twice.");
        file("a number twice", "clues: a2=2 b1=2", "tour ..#/... a2=2 b1=2 unfinished");
        file("an end on a hole", "end: c2", "2:6: c2 is a hole.");
        file("two ends", "end: a1 b1", "2:…");
        file("a closed route's end", "end: a1\nclosed: yes", "tour ..#/... closed=yes unfinished");
        row("clues for the rook", "type: loop\nclues: a1=1\nboard:\n..\n..", "2:1: …");
    }
    void readsTheKeys() { testing::compareReading(); }

    void needsVersion2OnlyForTheNewRules() {
        for (const std::string keys : {"tour\nend: a1", "tour\nclues: a1=3", "tour\nuncrossed: yes",
                                       "loop\nclosed: no", "loop\nclosed: no\nend: b2"}) {
            const std::string body = "type: " + keys + "\nboard:\n..\n..\n";
            const Puzzle puzzle = readPuzzleFile(body).puzzle;
            const std::string written = writePuzzleFile(puzzle);
            QVERIFY2(written.starts_with("caracole: 2\n"), written.c_str());
            QVERIFY(readPuzzleFile(written).puzzle == puzzle);
            QVERIFY_THROWS_EXCEPTION(InputError, readPuzzleFile("caracole: 1\n" + body));
        }
        for (const std::string keys :
             {"tour\nuncrossed: no", "tour\nclosed: yes", "loop\nclosed: yes"}) {
            const Puzzle puzzle = readPuzzleFile("type: " + keys + "\nboard:\n..\n..\n").puzzle;
            QVERIFY(writePuzzleFile(puzzle).starts_with("caracole: 1\n"));
        }
    }

    void readsAGridWithSomeNumbers_data() {
        testing::addReadingColumns();
        const char* hidato = "tour .../.../... piece=king a3=1 b2=2 c1=9";
        for (const char* blank : {".", "_", "__", "0", "-", "?", "??", "-1"}) {
            row(blank, QByteArray("1 B B\nB 2 B\nB B 9").replace("B", blank), hidato);
        }
        row("spreadsheet", "1\t\t\n\t2\t\n\t\t9", hidato);
        row("commas", "1,,\n,2,\n,,9", hidato);
        row("boxes", "|1| | |\n| |2| |\n| | |9|", hidato);
        for (const char* hole : {"#", "x", "-1"}) {
            row(QByteArray("hole ") + hole, QByteArray("1 . H\n. 2 .\n. . 8").replace("H", hole),
                "tour ..#/.../... piece=king a3=1 b2=2 c1=8");
        }
        row("first square", "k . .\n. 3 .\n4 . 9", "tour k../.../... piece=king b2=3 a1=4 c1=9");
        row("two clues", "1 . . .\n. . . .\n12 . . .", "tour ..../..../.... piece=king a3=1 a1=12");

        const char* outline = "tour ..##/..../#... piece=king a3=1 b2=2 d1=9";
        row("ragged", "  1 __\n __  2 __ __\n    __ __  9", outline);
        row("two signs", " 1 __ .. ..\n__  2 __ __\n.. __ __  9", outline);
        row("blank cells around", "1,_,,\n_,2,_,_\n,_,_,9", outline);
        row("a slanted outline", " 1  .  .\n    2  .  6",
            "tour ...#/#... piece=king a2=1 b1=2 d1=6");
        row("short rows of a sheet", "1,_\n_,2,_\n_,_,8",
            "tour ..#/.../... piece=king a3=1 b2=2 c1=8");
        row("a cell left out", " 1 __ __\n__  2\n__ __  9", "2:…");
        row("packed", "1...\n.52.\n....", "1:1: This could be one square or several…");
        row("either sign", "1 _ .\n_ 2 .\n_ . 6", "1:3: Either \".\" or \"_\" could be a hole…");
        row("from zero", "0 . .\n. 2 .\n3 . 8", "1:1: 0 could be the first step…");
        row("a number twice", "1 . . 4\n. 9 . .\n6 . 9 .", "3:5: Step 9 is on two squares.");
        row("a number too large", "1 . .\n. 2 .\n. . 19", "3:5: This number is too large…");
        row("no clues for the rook", "1 . .\n. 2 .\n. . 9", "3:5: Step 3 is on no square.", "loop");
    }
    void readsAGridWithSomeNumbers() { testing::compareReading(); }

    void takesOnlyAPieceThatIsBeyondDoubt_data() {
        testing::addReadingColumns();
        row("only the knight", "1 . . 10\n. . 2 .\n. 6 . .",
            "tour ..../..../.... a3=1 d3=10 c2=2 b1=6");
        const QByteArray any = "1 . .\n. 5 .\n. . 9";
        row("any", any, "piece?");
        row("told", any, "tour .../.../... piece=wazir a3=1 b2=5 c1=9", "wazir");
        row("by its title", "Numbrix no. 12\n" + any, "tour .../.../... piece=wazir…");
        row("by the type's name", any, "tour .../.../... a3=1 b2=5 c1=9", "tour");
        row("king or wazir", "1 2 .\n. . .\n. . 9", "piece?", "tour");
        row("too regular for a king",
            "1 2 3 4 5\n10 . . . 6\n11 . . . 15\n20 . . . 16\n21 22 23 24 25",
            "tour ...../...../...../...../..... piece=wazir…");
        row("none", "1 . . . 2\n. . . . .\n. . 9 . .", "piece?");
    }
    void takesOnlyAPieceThatIsBeyondDoubt() { testing::compareReading(); }
};

CARACOLE_SUITE(CluesTest)

} // namespace caracole

#include "clues_test.moc"
