#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace caracole {

class BooksTest : public QObject {
    Q_OBJECT

    static QByteArray hunt(const QByteArray& limit) {
        return "caracole: 1\ntype: capture\nlimit: " + limit +
               "\nboard:\n.P.\n...\nk..\nsolution:\na1 b3\n";
    }

    const QByteArray book_ =
        hunt("1") +
        "caracole: 1\ntype: capture\nlimit: 1\nboard:\n...\n...\nk.P\nsolution:\na1 b3 c1\n";

private slots:
    void solvesWhatTheGeneratorPrints() {
        const QByteArray book = testing::run({"generate", "--type", "swap", "--count", "2",
                                              "--difficulty", "easy", "--seed", "1"})
                                    .output;
        QCOMPARE(book.count("; Easy: "), 2);
        const testing::Result solved = testing::run({"solve", "--json", "-"}, book);
        QCOMPARE(solved.status, 0);
        QCOMPARE(solved.json(1)["status"], "optimal");
        QCOMPARE(testing::run({"generate", "--type", "swap", "--difficulty", "cruel"}).status, 2);
    }

    void namesWhatGoesWrongInOnePuzzle() {
        const testing::Result solved =
            testing::run({"solve", "-"}, hunt("1") + "\ntitle: Two\n" + hunt("2"));
        QCOMPARE(solved.status, 0);
        QVERIFY(solved.errors.contains("Line 11 belongs to the puzzle above it."));
        const QByteArray loop = "caracole: 1\ntype: loop\nrows: 2\ncolumns: ";
        QVERIFY(testing::run({"convert", "--to", "steps", "-"}, loop + "2\n" + loop + "1\n")
                    .errors.contains("Puzzle 2: There are no moves"));
    }

    void everyCommandTakesABookAndACase() {
        const QTemporaryDir folder;
        const std::vector<QStringList> commands = {{"solve"},
                                                   {"check"},
                                                   {"count"},
                                                   {"explain"},
                                                   {"judge"},
                                                   {"convert", "--to", "fen"},
                                                   {"render", "-o", folder.filePath("out.pdf")}};
        for (const QStringList& command : commands) {
            const testing::Result whole = testing::run(command + QStringList{"-"}, book_);
            QVERIFY2(whole.status == 0, command.front().toUtf8() + whole.errors);
            const testing::Result second =
                testing::run(command + QStringList{"--case", "2", "-"}, book_);
            QCOMPARE(second.status, 0);
            QVERIFY(command.front() == "render" || second.output.size() < whole.output.size());
            QCOMPARE(testing::run(command + QStringList{"--case", "3", "-"}, book_).status, 2);
        }
        QCOMPARE(testing::run({"judge", "-"}, book_).output, "Yes\nNo\n");
        QCOMPARE(testing::run({"solve", "--json", "--case", "2", "-"}, book_).json()["length"], 2);
    }

    void namesAMalformedPuzzleAndAnswersTheRest() {
        const QByteArray book = hunt("1") + hunt("many") + hunt("3");
        const testing::Result solved = testing::run({"solve", "--json", "-"}, book);
        QCOMPARE(solved.status, 2);
        QCOMPARE(solved.output.count("\"optimal\""), 2);
        QVERIFY2(solved.errors.contains(":12:"), solved.errors);
        QCOMPARE(testing::run({"solve", "--case", "3", "-"}, book).status, 0);
    }
};

CARACOLE_SUITE(BooksTest)

} // namespace caracole

#include "books_test.moc"
