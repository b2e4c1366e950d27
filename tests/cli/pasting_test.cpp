#include "tests/cli/program.h"
#include "tests/support/suite.h"

namespace caracole {

/// The formats that people paste into homework and posts.
class PastingTest : public QObject {
    Q_OBJECT

    /// Fails the test if it is refused, since two refusals would be equal.
    static QByteArray converted(const QByteArray& text, const QString& format) {
        const testing::Result result = testing::run({"convert", "--to", format, "-"}, text);
        [&] { QVERIFY2(result.status == 0 && !result.output.isEmpty(), result.errors); }();
        return result.output;
    }

    static testing::Result checked(const QByteArray& puzzle, const QByteArray& moves) {
        return testing::run({"check", "-", "--moves", testing::ScratchFile(moves).path()}, puzzle);
    }

private slots:
    void stepsKeepAStoredRoute() {
        const QByteArray tour = "type: tour\nboard:\n...\n.#.\n...\nsolution: a1 b3 c1 a2\n";
        QCOMPARE(converted(tour, "steps"), ". 2 .\n4 # .\n1 . 3\n");
    }

    void stepsReadBackAsTheSameRoute() {
        for (const QByteArray puzzle :
             {"type: tour\nrows: 4\ncolumns: 4\n", "type: loop\nrows: 4\ncolumns: 5\n",
              "type: tour\nboard:\n#....\n.....\n..#..\n.....\n....#\n"}) {
            const QByteArray grid = converted(puzzle, "steps");
            QCOMPARE(testing::run({"check", "-"}, grid).status, 0);
            QCOMPARE(converted(grid, "grouped"), converted(puzzle, "grouped"));
        }
        const QByteArray closed = "type: tour\nclosed: yes\nrows: 5\ncolumns: 6\n";
        QCOMPARE(checked(closed, converted(closed, "steps")).status, 0);
    }

    void stepsNeedARoute() {
        for (const char* puzzle : {"type: swap\nboard:\nW.B\n", "type: loop\nboard:\n...\n"}) {
            const testing::Result result = testing::run({"convert", "--to", "steps", "-"}, puzzle);
            QVERIFY2(result.status == 2 && result.output.isEmpty(), puzzle);
        }
    }

    void groupedMovesReadBack() {
        QCOMPARE(converted("type: swap\npiece: wazir\nboard:\n...\nW.B\n"
                           "solution: a1-a2 a2-b2 c1-b1 b1-a1 b2-c2 c2-c1\n",
                           "grouped"),
                 "a1-a2-b2\nc1-b1-a1\nb2-c2-c1\n");
        for (const char* puzzle :
             {"type: swap\nboard:\nBBB\n...\n...\nWWW\n", "type: capture\nboard:\n..P\nk..\n",
              "type: solitaire\nboard:\nR.N\n...\n..P\n",
              "type: tour\nclosed: yes\nrows: 5\ncolumns: 6\n"}) {
            QVERIFY2(checked(puzzle, converted(puzzle, "grouped")).status == 0, puzzle);
        }
    }

    void aDiagramReadsBack() {
        QCOMPARE(converted("type: capture\nboard:\n.#P\nk..\n", "diagram"),
                 "2  . # P\n1  k . .\n   a b c\n\n"
                 "Legend: k = Your piece (Knight), P = Pawn, # = Hole, . = Empty square\n");
        for (const char* puzzle : {"type: capture\nboard:\n.#P.\nk..p\n.K..\n",
                                   "type: swap\nboard:\nBBB\n...\n.#.\nWWW\n",
                                   "type: swap\nboard:\nB.B\n...\nW.W\ngoal:\n.B.\nW.W\n.B.\n"}) {
            QCOMPARE(converted(converted(puzzle, "diagram"), "puzzle"),
                     converted(puzzle, "puzzle"));
        }
    }

    void aPostHidesItsAnswerAndKeepsTextAsText() {
        const QByteArray post = converted("title: *A* <b>[x](y)\ntask: 1. `Go` & $win$\n"
                                          "note: secret\ntype: capture\nboard:\n...\n...\nk.P\n",
                                          "markdown");
        QVERIFY(post.startsWith("## \\*A\\* \\<b\\>\\[x\\](y)\n\n1\\. \\`Go\\` \\& \\$win\\$\n\n"));
        QVERIFY(post.contains("```\n3  . . .\n") && !post.contains("secret"));
        const QByteArray spoiler = post.mid(post.lastIndexOf("\n\n") + 2);
        QVERIFY(spoiler.contains("2 moves") && spoiler.endsWith("a1-b3-c1\n"));
        QCOMPARE(('\n' + spoiler).count("\n>! "), spoiler.count('\n'));
        QCOMPARE(post.count("2 moves"), spoiler.count("2 moves"));
    }
};

CARACOLE_SUITE(PastingTest)

} // namespace caracole

#include "pasting_test.moc"
