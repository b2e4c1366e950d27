#include "solver/format/conversion.h"
#include "solver/format/notation.h"
#include "solver/format/reader.h"
#include "solver/puzzles/registry.h"
#include "tests/solver/format/readings.h"
#include "tests/support/suite.h"

namespace caracole {

using testing::row;

class StandardsTest : public QObject {
    Q_OBJECT

    static QString remarksOf(const Reading& reading) {
        QString text;
        for (const Message& remark : reading.interpretation->remarks) {
            text += QString::fromStdString(remark.english());
        }
        return text;
    }

private slots:
    void readsPgn_data() {
        testing::addReadingColumns();
        const QByteArray tag = "[FEN \"3/2p/N2 w - - 0 1\"]\n";
        const char* const alone = "capture .../..P/k..";
        const char* const played = "capture .../..P/k.. a1 b3 c1";
        row("tags on one line", "[Event \"a \\\"]\\\" b\"] [FEN \"3/2p/N2\"] 1.Nb3 2.Nc1 *",
            played);
        row("comments", tag + "{ not\nn1/N1/p1 } 1. Nb3 ; or Nc2\n% 1. Nc2\n2. Nc1", played);
        row("variations", tag + "1. Nb3!? $14 (1. Nxc2 (1... c1) {)} ) 2. Nc1+ +- 1-0", played);
        for (const char* null : {"--", "Z0", "null", "0000"}) {
            row(null, tag + "1. Nb3 " + null + " 2. Nc1 " + null, played);
        }
        row("needless disambiguation", tag + "1. Nab3 2. N3c1", played);
        row("Black replies", tag + "1. Nb3 c1=Q 2. Nxc1", alone);
        row("Black replies after a comment", tag + "1. Nb3 {a} 1... c1", alone);
        row("two moves to a number", tag + "1. Nb3 Nc1", played);
        row("the turn tells who", "[FEN \"n2/3/N2\"]\n1. -- Nc2", "swap B../.../W.. a3-c2");
        row("an illegal move", tag + "1. Nb3 {é} 2. Nb2",
            "capture .../..P/k.. a1 b3 b2 2:15: Move 2…");
        row("several games", tag + "*\n[Event \"x\"]\n1. e4 *\n[FEN \"n1/1N\"]",
            "capture .../..P/k.. | swap B./.W");
        row("open comment", tag + "1. Nb3 {\n" + tag, "2:8: This comment has no closing…");
        row("open variation", tag + "1. Nb3 (\n" + tag, "2:8: This variation has no closing…");
        row("a position outside a tag", tag + "*\nnnn/3/3/NNN", "text?");
        row("another piece's letter", tag + "1. Nb3 2. Bc1", alone);
        row("a forum's markup", "[pgn]\n" + tag + "1. N×b3‼ 2. N×c1\n[/pgn]", played);
        row("an unknown type", tag + "[CaracoleType \"swop\"]", "2:16: \"swop\" is not a value…");
        row("below bare FEN", "3/2p/N2\n{ a P/N/B motif }\n1. Nb3 Z0 2. Nc1 *", played);
        row("below a grid", "...\n..P\nk..\n1. Nb3 null 2. Nc1 null", played);
    }
    void readsPgn() { testing::compareReading(); }

    void namesGames() {
        const std::vector<Reading> games =
            readPuzzles("[Event \"A \\\"b\\\"\"][FEN \"3/2p/N2\"] 1. Nb3 c1 *\n[White \"C\"][Black "
                        "\"D\"] 1. e4 *");
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games[0].puzzle.title, "A \"b\"");
        QVERIFY(remarksOf(games[0]).contains("Both sides move"));
        QVERIFY(remarksOf(games[0]).contains("Game 2, \"C – D\", has no FEN tag"));
    }

    void writesABookThatReadsBack() {
        std::vector<Puzzle> puzzles;
        for (const Reading& reading : readPuzzles(
                 "caracole: 2\ntype: capture\ntitle: \"One\" \\\nboard:\n.P.\n..p\nk..\nsolution: "
                 "a1 b3\n"
                 "caracole: 2\ntype: swap\nboard:\nB.B\n...\nW.W\nsolution: a3-c2 c3-a2 a1-b3 "
                 "b3-a1\n"
                 "caracole: 2\ntype: capture\nmen: chess\nboard:\nR.p\n...\np.R\nsolution: c1-c3 "
                 "a3-a1\n"
                 "caracole: 2\ntype: solitaire\nboard:\nR.b\n.P.\nR.N\nsolution: c3-b2 a1-c1\n"
                 "caracole: 2\ntype: loop\nboard:\n..\nk.\nsolution: a1 a2 b2 b1 a1\n")) {
            puzzles.push_back(reading.puzzle);
        }
        const Conversion pgn = convert(puzzles, TextFormat::Pgn, "Book");
        QVERIFY(!pgn.refusal && pgn.losses.empty());
        QVERIFY2(pgn.text.find("1. Rcxc3 -- 2. Rxa1 *") != std::string::npos, pgn.text.c_str());
        const std::vector<Reading> back = readPuzzles(pgn.text);
        QCOMPARE(back.at(0).bookTitle, "Book");
        QVERIFY2(std::ranges::equal(back, puzzles, {}, &Reading::puzzle), pgn.text.c_str());

        const Puzzle camel =
            readPuzzles("type: capture\npiece: camel\nboard:\n...P\nk...\nsolution: a1 d2")[0]
                .puzzle;
        QCOMPARE(convert({&camel, 1}, TextFormat::Pgn).losses.back().english(),
                 "The stored solution is lost.");
    }

    void readsAllOfFen_data() {
        testing::addReadingColumns();
        const char* const six = "swap BBB/.../.../WWW";
        row("escapes", "https://example.org/analysis/nnn/3/3/NNN%20w%20-%20-%200%201", six);
        row("query", "See example.com/analysis?tab=1&fen=nnn%2F3%2F3%2FNNN+w+-+-+0+1.", six);
        row("no scheme", "(example.org/editor/nnn/3/3/NNN_w_-_-?color=white#2)", six);
        row("fragment", "http://example.org/board.html#nnn/3/3/NNN", six);
        for (const char* query :
             {"fen=3/2p/N2&moves=a1b3,b3c1", "moves=Nb3+Nc1&fen=3%2F2p%2FN2+w+-+-+0+1&flip=1",
              "fen=3/2p/N2_w&play=a1b3%20b3c1#2", "fen=3/2p/N2&pgn=1.+Nb3+2.+Nc1"}) {
            row(query, QByteArray("example.org/analysis?") + query, "capture .../..P/k.. a1 b3 c1");
        }
        row("an illegal move in a link", "example.org/3/2p/N2?moves=a1b3,b3b2",
            "capture .../..P/k.. a1 b3 b2 1:…");
        row("a name like a move", "example.org/3/2p/N2?id=a1b3&moves=", "capture .../..P/k..");
        row("damaged link", "example.org/editor/nnn/1x1/3/NNN_w_-_-",
            "1:6: \"x\" is not a chessman…");
        row("damaged first rank", "example.org/editor/nnx/3/3/NNN_w_-_-", "1:3: \"x\" is not…");
        row("bare targets", "3/2p/N2\nc3 b1", "text?");
        row("space after a slash", "nnn/3/3/ NNN w - - 0 1", six);
        row("spaces around slashes", "nnn / 3 / 3 / NNN w - -", six);
        row("line break", "nnn/3/\n3/NNN", six);
        row("line break in a rank", "nnn/3/3/N\nNN w", six);
        row("slashes that end positions", "n1/1N/\np1/1N/", "swap B./.W | capture P./.k");
        row("a space for a slash", "nnn/3/N2 1NN w - -", "text?");
        row("a line break for a slash", "p3/N3\np3/4 w - - 0 1", "text?", "capture");
        row("a rank below", "p2/3/N2\n1p1", "text?");
        row("a second position", "n1/N1 1n/1N", "text?");
        row("a game that names its type",
            "[FEN \"3/3/N2 w - - 0 1\"]\n[CaracoleType \"capture\"]\n\n*", "capture .../.../k..");
        row("a goal below", "Start: n1/N1\nGoal: 1n/1N", "swap B./W. goal .B/.W");
        row("targets", "fen: '3/3/N2 w - -',\nstars: 'b3 c1',", "text?", "capture");
        row("where the pieces stand", "Knight on a1, pawn on c2:\n3/2p/N2", "capture .../..P/k..");
        for (const char* task :
             {"Targets: b3-c1", "Reach **c3**!", "Goal: Nc3", "From a1 to c3.",
              "The answer must end on b3", "Reach c3, as on https://example.org"}) {
            row(task, QByteArray("3/2p/N2\n") + task, "text?");
            row(QByteArray("beside: ") + task, QByteArray("3/2p/N2 w - - 0 1 ") + task, "text?");
        }
        for (const char* moves :
             {" 0 1 1. Nb3 2. Nc1", " 1. Nb3\n2. Nc1", " 0 1 moves a1b3 b3c1", "; b3 c1",
              ",\"a1b3 b3c1\",1500", " (2, 0) -> (0, 1) -> (2, 2)", "\nMy answer is Na1-b3-c1",
              "\nA solution in 2:\n1. Nb3 2. Nc1"}) {
            row(QByteArray(moves).simplified(), QByteArray("3/2p/N2 w - -") + moves,
                "capture .../..P/k.. a1 b3 c1");
        }
        row("an illegal move beside it", "“3/2p/N2” 1. Nb3 2. Nb2",
            "capture .../..P/k.. a1 b3 b2 1:21: Move 2…");
        row("a game beside it", "3/2p/N2 w - - 0 1 1. Nb3 c1=Q", "capture .../..P/k..");
        row("EPD", "3/2p/N2 w - - bm Nb3; id \"a3\";", "capture .../..P/k..");
        row("a rank that is a move", "1p3/5/N4 Nb3", "text?");
        row("skipped moves leave no second solution", "1p1/3/N1p w - - 0 1\nBa1 b3 c1\na1 b3 c1",
            "capture .P./.../k.P");
        row("a lone square", "3/2p/N2 w - - 0 1 b3", "text?");
        row("a rule", "3/2p/N2\npiece: camel", "text?");
        row("its diagram", ". . .\n. . p\nN . .\nFen: 3/2p/N2", "capture .../..P/k..");
        row("another diagram", "n2/3/N2\n. . n\n. . .\n. . N", "text?");
    }
    void readsAllOfFen() { testing::compareReading(); }

    void saysWhenItLeavesOutTheMovesOfAPosition() {
        for (const char* text :
             {"example.org/3/2p/N2?moves=c2c1,a1b3", "example.org/3/2p/N2?moves=1.+Nb3+c1%3DQ",
              "3/2p/N2 w - - 0 1 moves c2c1 a1b3"}) {
            const Reading reading = readPuzzles(text).at(0);
            const QString remarks = remarksOf(reading);
            QVERIFY2(reading.puzzle.solution.isEmpty() && (remarks.contains("were skipped") ||
                                                           remarks.contains("only its position")),
                     text);
        }
    }

    void saysThatAGamesTaskIsAGuess() {
        const Reading mate =
            readPuzzles("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", {.chessmen = Chessmen::InFen})[0];
        QVERIFY(remarksOf(mate).contains("is a guess"));
    }

    void readsPrintedMoves_data() {
        QTest::addColumn<QByteArray>("board");
        QTest::addColumn<QByteArray>("moves");
        QTest::addColumn<QString>("expected");
        const QByteArray hunt = "type: capture\nboard:\n.P..\n...P\nk...";
        const QByteArray swap = "type: swap\nboard:\nB.B\n...\n...\nW.W";
        const auto add = [](const char* name, const QByteArray& board, const char* moves,
                            const char* expected) {
            QTest::newRow(name) << board << QByteArray(moves) << QString(expected);
        };
        add("tuples", hunt, "[(2, 0), (0, 1), (1, 3)]",
            "a1 b3 d2 The coordinates were read as row, then column, counted from 0 at the top "
            "left.");
        add("x and y from 1", hunt, "Took 0.2 seconds\nPath: 1,1 2,3 4,2",
            "a1 b3 d2 The coordinates were read as column, then row, counted from 1 at the bottom "
            "left.");
        add("fenced", hunt, "```\n(2;0) （0，1）\n```", "a1 b3 The");
        add("nested lists", hunt, "[[[2,0],[0,1]],[[0,1],[1,3]]]", "a1 b3 d2 The");
        add("counted lines", hunt, "2\n2 0 0 1\n0 1 1 3", "a1 b3 d2 The");
        add("arrows", swap, "1. (0, 0) -> (1, 2)\n2. (3, 0) -> (1, 1)", "a4-c3 a1-b3 The");
        add("the one that solves", "type: capture\nboard:\n.P.\n...\nk..\n...\n...",
            "(2, 0) -> (4, 1)", "a3 b5 The");
        add("two that differ", "type: capture\nboard:\n.PP\n...\nk..\n...\n...", "(2, 0) -> (4, 1)",
            "1: The moves from line 1 on are legal as");
        add("the furthest", hunt, "(2, 0)\n(0, 1)\n(1, 3)\n(1, 2)", "4: Move 3 is illegal.");
        add("off the board", hunt, "(2, 0)\n(0, 1)\n(1, 33)",
            "3: The square (1, 33) is not on the board.");
        add("quoted pairs", hunt, "[['a1', 'b3'], ['b3', 'd2']]", "a1 b3 d2");
        add("colours", swap, "[\"w,A1,C2\", \"b,A4,C3\"]", "a1-c2 a4-c3");
        add("a sentence", hunt, "On 3x4 I think it's Na1-b3-d2, isn't it?", "a1 b3 d2 The words");
        add("second thoughts", hunt, "Not a1-c2 but rather a1-b3.", "1: It is unclear");
        add("a slip of the pen", hunt, "a1 b3 dq", "1: Expected a move");
        add("movetext", hunt, "1. Nb3 (1. Nc2) -- {P/N/B} 2. Nxd2# 1-0", "a1 b3 d2");
        add("objects", hunt, "[java.awt.Point[x=0,y=2], java.awt.Point[x=1,y=0]]", "a1 b3 The");
        add("NumPy", hunt, "[(np.int64(2), np.int64(0)), (np.int64(0), np.int64(1))]", "a1 b3 The");
        add("named axes", hunt, "row 2, column 0\nrow 0, column 1", "a1 b3 The");
        add("statistics", hunt, "(2,0) (0,1)\nTook 1 min 3 s", "a1 b3 The");
        add("JSON", hunt, R"([{"from": "a1", "to": "b3"}, {"from": "b3", "to": "d2"}])",
            "a1 b3 d2");
        add("an open brace", hunt, "a1 b3 {d2", "a1 b3 d2");
        add("a count above", hunt, "2\na1 b3 d2", "a1 b3 d2 The words");
        add("a time below", hunt, "Path: a1 b3 d2\nTime: 0.01 s", "a1 b3 d2 The words");
        add("neither moves nor a board", hunt, "2 0 0 1 1 3", "1: There are no moves here.");
        add("a wrong glyph", hunt, "♘b3\n♗d2", "2: There is no piece to play \"Bb3-d2\".");
        add("a wrong letter", swap, "Na1-b3\nR a4-c3", "2: There is no piece to play \"Ra4-c3\".");
        add("letters of the board", swap, "Wa1-b3 Ba4-c3", "a1-b3 a4-c3");
        add("the letter of the prey", "type: capture\nmen: chess\nboard:\nb.\nRN", "Ra1 x Ba2",
            "a1-a2");
        add("a fairy piece", "type: capture\npiece: camel\nboard:\n...P\nk...", "Nd2", "a1 d2");
        add("columns that tell pieces apart", swap, "Nab3 Nca3", "a1-b3 c4-a3");
        add("semicolons", hunt, "1. Nb3; 2. Nxd2", "a1 b3 d2");
    }

    void readsPrintedMoves() {
        QFETCH(QByteArray, board);
        QFETCH(QByteArray, moves);
        QFETCH(QString, expected);
        const Puzzle puzzle = readPuzzles(board.toStdString())[0].puzzle;
        const auto placed = [](const InputError& error) {
            return QString::number(error.place().line) + ": " + error.what();
        };
        QString found;
        try {
            const Reading reading = readMoves(moves.toStdString(), puzzle).at(0);
            const std::string squares =
                writeSolution(puzzle.board, reading.puzzle.solution, traitsOf(puzzle).notation());
            found = reading.illegalMove ? placed(*reading.illegalMove)
                                        : QString::fromStdString(squares) + remarksOf(reading);
        } catch (const InputError& error) {
            found = placed(error);
        }
        // A list that is read must be read whole. Only a sentence may be given by its beginning.
        const bool endsInWords = expected.contains(':') || expected.contains(" The");
        QCOMPARE(found.simplified().left(endsInWords ? expected.size() : found.size()), expected);
    }

    void tellsCoordinatesFromAGrid() {
        const Puzzle open = readPuzzles("type: tour\nrows: 3\ncolumns: 4")[0].puzzle;
        const auto sourceOf = [&](const char* pasted) {
            return readPuzzles(pasted, {.openPuzzle = &open, .allowsDoubt = true})[0]
                .interpretation->source;
        };
        QCOMPARE(sourceOf("0 0\n1 2\n2 0"), Interpretation::Source::MoveList);
        QCOMPARE(sourceOf("1 1 1 1\n0 0 0 0\n2 2 2 2"), Interpretation::Source::LooseGrid);
        QCOMPARE(sourceOf("Start\nW1 . W2\nB1 . B2"), Interpretation::Source::LooseGrid);
        QCOMPARE(sourceOf("1 4 7 10\n12 9 2 5\n3 6 11 8"), Interpretation::Source::StepNumbers);
        const QByteArray tour =
            "[(0,0),(1,2),(2,0),(0,1),(1,3),(2,1),(0,2),(2,3),(1,1),(0,3),(2,2),(1,0)]\n";
        QCOMPARE(testing::readingOf(tour),
                 "tour ..../..../.... a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2");
    }
};

CARACOLE_SUITE(StandardsTest)

} // namespace caracole

#include "standards_test.moc"
