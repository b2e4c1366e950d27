#include "app/common/files.h"
#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace caracole {

/// The commands count and generate.
class SetterTest : public QObject {
    Q_OBJECT

    /// Returns the exit status.
    int run(const QString& command, const QByteArray& input = {}) {
        const testing::Result result = testing::runLine(command, input);
        output_ = result.output;
        errors_ = result.errors;
        return result.status;
    }

    QJsonObject json() const { return QJsonDocument::fromJson(output_).object(); }

    const QByteArray sixKnights_ = "type: swap\nboard:\nBBB\n...\n...\nWWW\n";
    QByteArray output_;
    QByteArray errors_;

private slots:
    void countsAndShowsASolution() {
        QCOMPARE(run("count - --json --show 98496", sixKnights_), 0);
        QCOMPARE(json()["count"], 98496);
        QCOMPARE(json()["exact"], true);
        QVERIFY(json()["different"] == 2 && json()["different_exact"] == true);
        QCOMPARE(json()["moves"].toArray().size(), 16);
        QCOMPARE(run("count - --show 98497", sixKnights_), 2);
        QVERIFY(output_.contains("Different solutions: 2\nOptimal solutions: 98496\n") &&
                errors_.contains("98497"));
        QCOMPARE(run("count - --show 0", sixKnights_), 2);
    }

    void neverPassesOffAPartialCount() {
        QCOMPARE(run("count - --json", "type: loop\nrows: 1\ncolumns: 5\n"), 0);
        QVERIFY(json()["count"] == 0 && json()["exact"] == true);
        QCOMPARE(run("count - --memory 1", "type: tour\nrows: 8\ncolumns: 8\n"), 0);
        QVERIFY(output_.contains("solutions: at least") && output_.contains("too large"));
    }

    void tellsItsSeedAndRepeatsIt() {
        const QString request = "generate --type capture --rows 6 --columns 6 --pawns 4 --length 7";
        QCOMPARE(run(request), 0);
        const QByteArray puzzle = output_;
        const QString seed = QRegularExpression("seed (\\d+)").match(puzzle).captured(1);
        QCOMPARE(run(request + " --seed " + seed), 0);
        QCOMPARE(output_ + errors_, puzzle);
        QCOMPARE(run("solve - --json", puzzle), 0);
        QVERIFY(json()["status"] == "optimal" && json()["length"] == 7);
    }

    void findsTheHardestPositionOnAShape() {
        const QByteArray shape = "type: swap\nboard:\n##B##\n#...B\n..##.\n#..##\n#WW##\n";
        QCOMPARE(run("generate --on - --longest --count 3 --threads 1", shape), 0);
        const QByteArray book = output_;
        QVERIFY(book.contains("Every placement was tried"));
        QCOMPARE(book.count("board:"), 3);
        QCOMPARE(run("solve - --case 1 --json", book), 0);
        QVERIFY(json()["status"] == "optimal" && json()["length"] == 26);
        for (const auto& [flags, cause] : {std::pair{"--on -", "--longest"},
                                           {"--type swap --longest", "--on FILE"},
                                           {"--on - --longest --rows 3", "--rows"},
                                           {"--on - --longest -o x", "--output cannot"},

                                           {"--on - --longest --count 11", "10"},
                                           {"--on - --longest --seed x", "--seed"}}) {
            QCOMPARE(run(QString("generate ") + flags, shape), 2);
            QVERIFY2(output_.isEmpty() && errors_.contains(cause), errors_.constData());
        }
        QCOMPARE(run("generate --type swap --seed 1 --threads 1"), 0);
        QCOMPARE(run("generate --on - --longest", "type: swap\nboard:\nWB\n..\n"), 2);
        QVERIFY(errors_.contains("each is impossible or solved"));
    }

    void keepsASymmetry() {
        const QString request = "generate --type loop --rows 4 --columns 6 --holes 6 --symmetry ";
        QCOMPARE(run(request + "top-bottom"), 0);
        const QByteArrayList rows = output_.trimmed().split('\n').last(4);
        QVERIFY(output_.count('#') == 6 && rows[0] == rows[3] && rows[1] == rows[2]);
        QCOMPARE(run(request + "diagonal"), 2);
        QVERIFY(errors_.contains("half-turn"));
    }

    void writesFilesAndReplacesNone() {
        const QTemporaryDir folder;
        const QString request =
            QString("generate --type swap --rule-count plays --count 2 --seed 3 -o \"%1\"")
                .arg(folder.filePath("new"));
        QCOMPARE(run(request), 0);
        const QString second = folder.filePath("new/swap-3-02.puzzle");
        const std::string text = readTextFile(second);
        QVERIFY(text.find("count: plays") != std::string::npos);
        QCOMPARE(run(request), 0);
        QCOMPARE(run(request + " --pieces 1"), 1);
        QCOMPARE(readTextFile(second), text);
    }

    void refusesInPlainWords() {
        for (const auto& [flags, words] : {
                 std::pair{"", "needs --type"},
                 {"--type chess", "one of: capture"},
                 {"--type loop --pawns 2", "only for: capture"},
                 {"--type tour --piece rook", "--piece cannot be"},
                 {"--type tour --rows x", "a whole number"},
                 {"--type tour --seed -1", "a whole number"},
                 {"--type capture --limit 6..9", "--limit tight --length 6..9"},
                 {"--type capture --length 3", "No such puzzle can exist"},
                 {"--type capture --length 30 --effort 0.01", "one may exist"},
             }) {
            QCOMPARE(run(QString("generate ") + flags), 2);
            QVERIFY2(output_.isEmpty() && errors_.contains(words), errors_);
        }
    }
};

CARACOLE_SUITE(SetterTest)

} // namespace caracole

#include "setter_test.moc"
