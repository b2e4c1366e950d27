#include "solver/format/puzzle_file.h"
#include "solver/format/reader.h"
#include "solver/puzzles/registry.h"
#include "tests/support/suite.h"

namespace caracole {

class InputErrorsTest : public QObject {
    Q_OBJECT

    static QString placed(const InputError& error) {
        return QString("%1:%2: %3")
            .arg(error.place().line)
            .arg(error.place().column)
            .arg(error.what());
    }

    static QString refusalOf(const QByteArray& text) {
        try {
            readPuzzles(text.toStdString());
        } catch (const InputError& error) {
            return placed(error);
        }
        return "accepted";
    }

private slots:
    void namesPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& text, const char* expected) {
            QTest::newRow(name) << text << QString(expected);
        };
        const QByteArray sevenRows = QByteArray("........\n").repeated(7);
        row("empty", " \n", "1:1: There is no puzzle");
        row("prose", "\nDear Sir", "2:1: There is no board here");
        row("short row", "type: swap\nboard:\nBB\n  .\nWW",
            "4:4: This row has 1 square, but should have 2");
        row("long row", "type: loop\r\nboard:\r\n. .\r\n. . .", "4:5: This row has 3 squares");
        row("old Mac line ends", "type: loop\rboard:\r..\r.x", "4:2: \"x\" is not a square");
        row("letter of another type", "type: loop\nboard:\n.P", "3:2: \"P\" is not a square");
        row("grid letters keep their case", "type: swap\nboard:\nwb", "3:1: \"w\" is not");
        row("columns count characters", "type: swap\nboard:\n.\xC2\xA0♞", "3:3: \"♞\" is not");
        row("control character", "type: loop\nboard:\n.\x1b", "3:2: \"\\x1B\" is not");
        row("misspelt key", "type: capture\nclsoed: yes",
            "2:1: Unknown key \"clsoed\". Did you mean \"closed\"");
        row("shortened key", "type: loop\ncols: 3",
            "2:1: Unknown key \"cols\". Did you mean \"columns");
        row("key of another type", "type: loop\npiece: rook", "2:1: \"piece\" does not apply");
        row("goal of another type", "type: loop\nboard:\n.\ngoal:\n.",
            "4:1: \"goal\" does not apply");
        row("repeated key", "type: loop\nType: swap", "2:1: \"type\" is given already, on line 1");
        row("bad value", "type: swap\nturns:  red", "2:9: \"red\" is not a value of \"turns\"");
        row("negative limit", "type: capture\nlimit: -1", "2:8: \"-1\" is not a value");
        row("no type", "board:\n.", "1:1: The \"type:\" line is missing");
        row("unknown type", "type: chess", "1:7: \"chess\" is not a value");
        row("no board", "type: loop\nrows: 3", "2:1: The board is missing");
        row("empty section", "type: loop\nboard:\n", "2:1: No rows follow");
        row("grid without its key", "type: loop\n...", "2:1: Expected \"key: value\"");
        row("size disagrees", "type: loop\nrows: 2\nboard:\n.",
            "3:1: This grid has 1 row, but should have 2");
        row("zero rows", "type: loop\nrows: 0\ncolumns: 1", "2:7: \"0\" is not a value");
        row("later version first", "colour: red\ncaracole: 3",
            "2:11: This file has format version 3");
        row("goal's holes", "type: swap\nboard:\n.#\ngoal:\n#.",
            "5:1: The goal must have the same holes");
        row("bad move", "type: swap\nboard:\nWB\nsolution:\na1-b1 b1", "5:7: Expected a move");
        row("bad square", "type: loop\nboard:\n..\nsolution: a1 ?", "4:14: Expected a square");
        row("huge size", "type: loop\nrows: 99999999999999\ncolumns: 1",
            "2:7: A board can have at most 1000");
        row("too wide", "type: loop\nboard:\n" + QByteArray(1001, '.'),
            "3:1001: A board can have at most 1000");
        row("too tall", "type: loop\nboard:\n" + QByteArray(".\n").repeated(1001),
            "1003:1: A board can have at most 1000");
        row("too many pawns",
            "type: capture\nboard:\n" + (QByteArray(1000, 'P') + "\n").repeated(6),
            "8:1: A puzzle can have at most 5000 pawns");
        row("too many pieces", "type: swap\nboard:\n" + QByteArray(257, 'A'),
            "3:257: A swap can have at most 256");
        const QByteArray men = "type: capture\nmen:\n";
        row("colon after a letter", men + "X: white rook", "3:1: A letter is defined without a");
        row("no letter", men + "chees", "3:1: Expected \"chess\", or one letter");
        row("men of a tour", "type: tour\nmen: chess", "2:1: \"men\" does not apply");
        row("slider in a tour", "type: tour\npiece: rook + knight",
            "2:8: \"rook + knight\" is not");
        row("chess letters untold", "type: capture\nboard:\nR.p",
            "3:1: \"R\" is not a square of this board. For the chessmen of FEN, add");
        row("star in a swap", "type: swap\nboard:\nW*B",
            "3:2: \"*\" is not a square of this board. Only a capture has stars");
        const QByteArray first = "caracole: 1\ntype: capture\n";
        row("later men", first + "men: chess\nboard:\nR", "3:1: This needs format version 2");
        row("later rule", first + "chain: yes\nboard:\nk", "3:1: This needs format version 2");
        row("later piece", first + "piece: rook+knight\nboard:\nk", "3:1: This needs format");
        row("later star", first + "board:\nk*", "4:2: This needs format version 2");
        row("later type", "caracole: 1\ntype: solitaire\nboard:\nR", "2:1: This needs format");
        row("too many white men", "type: capture\nmen: chess\nboard:\n" + QByteArray(257, 'R'),
            "4:257: A capture can have at most 256 white pieces");
        row("too many men", "type: solitaire\nboard:\n" + QByteArray(257, 'r'),
            "3:257: A solitaire can have at most 256");
        row("judge board cut short", "2\n3\n" + sevenRows + "4\n",
            "10:1: In case 1: The board ends after 7");
        row("judge case missing", "2\n3\nk.......\n" + sevenRows,
            "11:1: In case 2: The input ends");
        row("judge case too many", "1\n3\nk.......\n" + sevenRows + "3\n",
            "11:1: The input goes on after its 1 case.");
    }

    void namesPlaceAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(refusalOf(text).left(expected.size()), expected);
    }

    void loadsAnUnfinishedPuzzleAndPlacesItsProblem() {
        const Reading twoKnights = readPuzzles("type: capture\nboard:\nk . k\n. P .").front();
        QCOMPARE(placed(twoKnights.unfinished.value()),
                 "3:5: Only one piece moves, but there is one on a2 and another on c2.");
        const Reading noKnight = readPuzzles("type: capture\nrows: 2\ncolumns: 2").front();
        QCOMPARE(placed(noKnight.unfinished.value()), "2:1: Place a knight to take the pawns.");
    }

    void keepsAnUnclearLetterAsAProblem() {
        const std::vector<std::pair<std::string, QString>> flaws = {
            {"X white rook\nX black rook", "5:1: The letter X is defined already, on line 4"},
            {"X white dragon", "4:9: Expected a piece"},
            {"X red rook", "4:3: Expected a side"},
            {"X = white rook", "4:3: Expected a side"},
            {"X white", "4:8: The line ends too soon"},
            {"X white pawn + rook", "4:9: Expected a piece: pawn alone"},
            {"X white rook" + QByteArray("+rook").repeated(16).toStdString(),
             "4:9: Expected a piece"},
            {"X neutral rook", "4:3: Only a swap can have neutral pieces"}};
        for (const auto& [lines, expected] : flaws) {
            const std::string text =
                "caracole: 2\ntype: capture\nmen:\n" + lines + "\nboard:\nkXP\n";
            const Reading reading = readPuzzles(text).front();
            QCOMPARE(placed(reading.unfinished.value()).left(expected.size()), expected);
            QCOMPARE(typeOf(reading.puzzle).problems(reading.puzzle).at(0).squares(),
                     std::vector<Square>({{0, 1}}));
            QCOMPARE(writePuzzleFile(reading.puzzle), text);
        }
    }

    void placesAProblemAtItsSquareOrElseAtItsRule() {
        const auto problemOf = [](const std::string& text) {
            return placed(readPuzzles(text).front().unfinished.value());
        };
        const std::string check = "type: capture\nmen: chess\naim: check\n";
        QVERIFY(problemOf(check + "board:\nR.q").startsWith("3:1: The aim is to give check"));
        QVERIFY(problemOf(check + "board:\nRkk").startsWith("5:3: The aim is to check one"));
        QVERIFY(problemOf(check + "board:\n..q").startsWith("5:1: Place a white piece"));
        QVERIFY(problemOf(check + "closed: yes\nboard:\nN.k").contains("A check ends the puzzle"));
        QVERIFY(problemOf("type: capture\nmen: chess\nclosed: yes\nboard:\n.NRp")
                    .startsWith("5:2: A return to the start is for one piece"));
        QVERIFY(problemOf("type: swap\npartial: yes\nboard:\nW.B\ngoal:\n.WW")
                    .startsWith("6:2: The goal cannot show more pieces"));
    }

    void loadsAnIllegalSolutionAndPlacesItsMove() {
        const std::string board = "type: capture\nboard:\n...\n..P\nk..\nsolution:\n";
        const Reading reading = readPuzzles(board + "a1 c2\n; why not\n  z9 a1").front();
        QCOMPARE(placed(reading.illegalMove.value()),
                 "9:3: Move 2 of the stored solution is illegal. z9 is off the board.");
        QCOMPARE(reading.puzzle.solution.moves.size(), 3U);
        QCOMPARE(readPuzzles(board + "b1").front().illegalMove.value().place().line, 7);
        QVERIFY(!readPuzzles(board + "a1 b3").front().illegalMove);
    }

    void countsBlankLinesOfEveryKind() {
        const QByteArray blanks = QByteArray("\n\r\n  \r\r\n\t\n \n").repeated(1000);
        QVERIFY(refusalOf("type: loop\n" + blanks + "  rows 4").startsWith("6002:3: "));
    }
};

CARACOLE_SUITE(InputErrorsTest)

} // namespace caracole

#include "errors_test.moc"
