#include "tests/cli/program.h"
#include "tests/support/suite.h"

namespace caracole {

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void marksASolution_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("output");
        const QByteArray capture = "type: capture\npiece: rook\nboard:\n..P\n...\nk..\nsolution:\n";
        const QByteArray tour = "type: tour\nrows: 3\ncolumns: 3\n";
        QTest::newRow("optimal") << capture + "a1 c1 c3" << 0
                                 << QByteArray("Legal and finished: 2 moves\nPerfect!\nNobody can "
                                               "do it in fewer than 2 moves.\n");
        QTest::newRow("longer")
            << capture + "a1 b1 c1 c3" << 0
            << QByteArray("Legal and finished: 3 moves\nWell done! Can you do even better?\nYou "
                          "took 3 moves. It can be done in 2.\nThe first slip was move "
                          "1, from a1 to b1.\n");
        QTest::newRow("unfinished")
            << capture + "a1 a3" << 1
            << QByteArray(
                   "Legal but unfinished: 1 move so far\nGood! Keep going\nMove from a3 to c3.\n");
        QTest::newRow("illegal") << capture + "a1 a2 c3" << 1
                                 << QByteArray("Move 2 of the stored solution is illegal. The "
                                               "piece cannot get from a2 to c3 in one move.\n");
        QTest::newRow("a short open tour is whole")
            << tour + "solution: b2" << 0
            << QByteArray("Legal and finished: 1 square\nThe tour is open: no legal move joins its "
                          "last square to its first.\nWell done! Can you do even better?\nYou "
                          "reached 1 square. There is a way with 8.\nThere is a better square to "
                          "start on than b2.\n");
        QTest::newRow("dead end")
            << tour + "closed: yes\nsolution: b2" << 1
            << QByteArray(
                   "Legal but unfinished: 1 square so far\nYou cannot finish from here\nThere is "
                   "no move left to make.\nThere is a better square to start on than b2.\n");
        QTest::newRow("closed too soon")
            << QByteArray("type: tour\npiece: king\nclosed: yes\nrows: 2\ncolumns: 2\nsolution: a1 "
                          "a2 b2 a1")
            << 0
            << QByteArray("Legal and finished: 3 squares\nThe tour is closed: a move joins its "
                          "last square to its first.\nWell done! Can you do even better?\nYou "
                          "reached 3 squares. There is a way with 4.\nThe first slip was the step "
                          "to square number 1, from b2 to a1.\n");
        QTest::newRow("nothing to do") << QByteArray("type: capture\nboard:\nk.\n") << 0
                                       << QByteArray("Legal and finished: 0 moves\nPerfect!\n");
        QTest::newRow("no knight")
            << QByteArray("type: capture\nboard:\nP.\n") << 2 << QByteArray();
    }

    void marksASolution() {
        QFETCH(QByteArray, file);
        const testing::Result result = testing::run({"check", "--hint", "-"}, file);
        QTEST(result.output, "output");
        QTEST(result.status, "status");
    }

    void marksEachSolutionInAFileOfMoves() {
        const testing::ScratchFile moves("a3 c2 a1 b3 c1 a2 c3 b1\na3 b1 c3 a2 c1 b3 c2 a1\n");
        const testing::Result result = testing::run({"check", "--moves", moves.path(), "-"},
                                                    "type: tour\nrows: 3\ncolumns: 3\n");
        QVERIFY(result.output.startsWith("Solution 1:\nLegal and finished: 8 squares"));
        QVERIFY(result.output.contains("\nSolution 2:\nMove 6 is illegal"));
        QVERIFY(result.errors.contains(":2:19: "));
        QCOMPARE(result.status, 1);
    }

    void answersEachPuzzleInJson() {
        QByteArray book;
        for (const char* route :
             {"a3 c2 a1 b3 c1 a2 c3 b1", "a3 c2 a1", "a3 c2 b2", "a3 c2\nclosed: yes"}) {
            book += QByteArray("caracole: 1\ntype: tour\nrows: 3\ncolumns: 3\nsolution: ") + route +
                    '\n';
        }
        const testing::Result result = testing::run({"check", "--json", "-"}, book);
        const QByteArrayList expected = {
            R"("case":1,"legal":true,"finished":true,"length":8,"best":true,"closed":true})",
            R"("case":2,"legal":true,"finished":true,"length":3,"best":false,"closed":false})",
            R"("case":3,"legal":false,"finished":false,"length":2,"best":false,"closed":false,)",
            R"("case":4,"legal":true,"finished":false,"length":2,"best":false,"closed":false})"};
        const QByteArrayList lines = result.output.trimmed().split('\n');
        QCOMPARE(lines.size(), expected.size());
        for (int line = 0; line < lines.size(); ++line) {
            QVERIFY2(lines[line].contains(expected[line]), lines[line]);
        }
        QCOMPARE(result.status, 1);
    }

    void jsonSaysWhichPuzzle() {
        const QByteArray puzzle = "caracole: 1\ntype: capture\nboard:\nk.\n";
        const testing::ScratchFile file(puzzle + puzzle + "title: A \"second\"\n");
        for (const char* command : {"solve", "count", "check", "explain"}) {
            const QJsonObject second =
                testing::run({command, "--json", "--case", "2", file.path()}).json();
            QCOMPARE(second["file"].toString(), file.path());
            QCOMPARE(second["case"].toInt(), 2);
            QCOMPARE(second["title"].toString(), "A \"second\"");
            QCOMPARE(testing::run({command, "--json", file.path()}).json(1)["case"].toInt(), 2);
            const QJsonObject alone = testing::run({command, "--json", "-"}, puzzle).json();
            QVERIFY(alone.contains("rows") && !alone.contains("file") && !alone.contains("case") &&
                    !alone.contains("title"));
        }
    }

    void givesNoPlaceForTheFaultOfAFlag() {
        const testing::Result result = testing::run(
            {"check", "--piece", "wazir", "-"}, "type: tour\nrows: 3\ncolumns: 3\nsolution: a1 c2");
        QVERIFY2(result.errors.startsWith("<stdin>: Move 1 is illegal."), result.errors);
    }

    void failsAFileWithNoMoves() {
        for (const char* file :
             {"type: loop\nrows: 2\ncolumns: 2\n", "type: tour\nboard:\nk..\n...\n"}) {
            const testing::Result result = testing::run({"check", "-"}, file);
            QVERIFY(result.output.startsWith("Unfinished: there are no moves to check.\n"));
            QCOMPARE(result.status, 1);
        }
    }
};

CARACOLE_SUITE(CheckTest)

} // namespace caracole

#include "check_test.moc"
