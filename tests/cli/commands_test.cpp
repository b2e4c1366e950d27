#include "app/common/files.h"
#include "solver/format/puzzle_file.h"
#include "tests/cli/program.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

namespace caracole {

using testing::finish;
using testing::Result;
using testing::run;

/// Runs the real program. Its output and exit statuses are promises to scripts.
class CommandsTest : public QObject {
    Q_OBJECT

    QString fileWith(const QString& name, const std::string& text) const {
        writeFile(folder_.filePath(name), text);
        return folder_.filePath(name);
    }

    // The sample of UVa 11405.
    const QByteArray judgeSample_ =
        QByteArray("2 3 ...pP... ..P..k.K p.....p. ...p.... ...p.... "
                   "........ .p...... ........ 2 .....kp. ........ "
                   "...Kp... .P...p.. .p.....p ...p.... ........ .p......")
            .replace(' ', '\n');
    const QByteArray oneJump_ = "title: One\x1b[2J\ntype: capture\nlimit: 3\nboard:\n..P\nk.#\n";
    QTemporaryDir folder_;

private slots:
    void judgesTheSample() {
        const Result result = run({"judge"}, judgeSample_);
        QCOMPARE(result.output, "Yes\nNo\n");
        QCOMPARE(result.errors, "");
        QCOMPARE(result.status, 0);
    }

    void judgePrintsNothingForBrokenInput() {
        for (const QByteArray& input :
             {judgeSample_.chopped(9), QByteArray(judgeSample_).replace('k', '.')}) {
            const Result result = run({"judge"}, input);
            QCOMPARE(result.output, "");
            QVERIFY(result.errors.startsWith("<stdin>:") && result.errors.contains("In case"));
            QCOMPARE(result.status, 2);
        }
    }

    void printsOneJsonLineACase() {
        const Result result = run({"solve", "--json", "-"}, judgeSample_);
        QCOMPARE(result.json(0)["length"], 3);
        QCOMPARE(result.json(0)["within_limit"], true);
        const QJsonObject second = result.json(1);
        QCOMPARE(second.keys().join(' '),
                 "bound case columns length reason route rows seconds status type within_limit");
        QCOMPARE(second["status"], "optimal");
        QCOMPARE(second["bound"], 5);
        QCOMPARE(second["within_limit"], false);
        QCOMPARE(second["route"].toArray().first(), "f8");
        QCOMPARE(second["route"].toArray().size(), 6);
    }

    void printsSwapsAsPairsAndNoLengthWhenImpossible() {
        const QJsonObject swap =
            run({"solve", "--json", "-"}, "type: swap\nboard:\nW..\n...\ngoal:\n...\n..W").json();
        QCOMPARE(QJsonDocument(swap["moves"].toArray()).toJson(QJsonDocument::Compact),
                 R"([["a2","c1"]])");
        const QJsonObject none =
            run({"solve", "--json", "-"}, "type: loop\nrows: 1\ncolumns: 5").json();
        QCOMPARE(none["status"], "impossible");
        QCOMPARE(none.keys().join(' '), "columns reason rows seconds status type");
    }

    void printsRulesVerdictAndSteps() {
        const QString text = run({"solve", "--steps", "-"}, oneJump_).output;
        QVERIFY2(text.startsWith("One\uFFFD[2J\nCapture the pawns: Knight\n"
                                 "Board: 2 rows, 3 columns\nOptimal: 1 move\n"
                                 "Yes: within the limit of 3, with 2 moves to spare.\n"),
                 qPrintable(text));
        QVERIFY2(text.endsWith("a1 c2\n\nStart\n  2 . . P\n  1 k . #\n    a b c\n\n"
                               "1. a1-c2\n  2 . . k\n  1 * . #\n    a b c\n"),
                 qPrintable(text));
    }

    void solvesTheOtherFilesAfterABadOne() {
        const QString unfinished = fileWith("a.puzzle", "type: swap\nboard:\nW.");
        const Result result =
            run({"solve", "--json", unfinished, folder_.filePath("none"), folder_.path(), "-"},
                oneJump_);
        QCOMPARE(result.status, 2);
        QCOMPARE(result.json()["length"], 1);
        QVERIFY(result.errors.startsWith(unfinished.toUtf8() + ":3:1: The goal"));
        QCOMPARE(result.errors.count('\n'), 3);
    }

    void warnsOfAnIllegalStoredMoveAndSolvesAnyway() {
        const Result result = run({"solve", "--json", "-"}, oneJump_ + "solution: a1 b1");
        QCOMPARE(result.json()["length"], 1);
        QCOMPARE(result.status, 0);
        QVERIFY(result.errors.startsWith("<stdin>:7:14: Move 1"));
    }

    void refusesBadUsage() {
        for (const char* line :
             {"", "fly", "solve", "solve --fast -", "solve --time 0 -", "solve --time x -",
              "solve --memory nan -", "solve --json --steps -", "judge a b"}) {
            const Result result = run(QString(line).split(' ', Qt::SkipEmptyParts), oneJump_);
            QVERIFY2(result.status == 2 && result.output.isEmpty() && !result.errors.isEmpty(),
                     line);
        }
    }

    void helpNamesTheValuesOfAChoice() {
        const QByteArray help = run({"solve", "--help"}).output;
        QVERIFY(help.startsWith("Usage: caracole-cli solve"));
        QVERIFY2(help.simplified().contains("(capture). One of: all, stars, check."), help);
        QCOMPARE(run({"help", "solve"}).output, help);
    }

    void endsWithoutAClaimAtItsTimeLimit() {
        const QString hard = fileWith("hard.puzzle", writePuzzleFile(testing::tooHardToProve()));
        const QJsonObject answer = run({"solve", "--json", "--time", "0.1", hard}).json();
        QVERIFY(answer["status"] == "feasible" || answer["status"] == "unknown");
        QVERIFY(answer["reason"].toString().contains("time limit"));
    }

#ifdef Q_OS_LINUX
    void printsTheBestSoFarAfterCtrlC() {
        // The warning about its stored moves tells that the program is past reading the file.
        const QString hard =
            fileWith("hard.puzzle", writePuzzleFile(testing::tooHardToProve()) + "solution: zz1");
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        process.start(CARACOLE_CLI, {"solve", "--json", "--time", "600", hard, hard});
        QVERIFY(process.waitForReadyRead(-1));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        const Result result = finish(process);
        QCOMPARE(result.status, 130);
        QCOMPARE(result.output.count('\n'), 1);
        QVERIFY(result.json()["reason"].toString().contains("stopped"));
    }

    void failsWhenItCannotWrite() {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(CARACOLE_CLI, {"solve", fileWith("b.puzzle", oneJump_.toStdString())});
        QCOMPARE(finish(process).status, 1);
    }
#endif
};

CARACOLE_SUITE(CommandsTest)

} // namespace caracole

#include "commands_test.moc"
