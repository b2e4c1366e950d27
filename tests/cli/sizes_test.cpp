#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <csignal>

namespace caracole {

using testing::Result;
using testing::runLine;

class SizesTest : public QObject {
    Q_OBJECT

private slots:
    void printsAGridOrAList() {
        const Result grid = runLine("solve --type tour --rows 3..4 --columns 3..5");
        QVERIFY2(grid.output.contains("Rows \\ Columns   3    4    5\n"
                                      "             3   8   12*  14\n"
                                      "             4  12*  15   20*\n"),
                 grid.output);
        QCOMPARE(grid.status, 0);
        const QByteArray list = runLine("count --type tour --closed --rows 5 --columns 6").output;
        QVERIFY2(list.contains("   5        6          8*\n"), list);
        QVERIFY(list.contains("counts once") && !list.contains("Not known"));
    }

    void printsAJsonLineForEachBoard() {
        const Result result = runLine("count --json --type tour --rows 3..4 --columns 4..5");
        QCOMPARE(result.output.count('\n'), 4);
        QCOMPARE(result.json(0)["count"], 16);
        QCOMPARE(result.json(1)["rows"], 3);
        QCOMPARE(result.json(1)["columns"], 5);
        QCOMPARE(result.json(3)["count"], 164);
        const Result path = runLine("solve --json --type loop --closed=no --rows 1..2 --columns 2");
        QCOMPARE(path.json(0)["length"], 2);
        QCOMPARE(path.json(1)["length"], 4);
    }

    void refusesWhatMakesNoTable() {
        for (const auto& [flags, words] :
             {std::pair{"--type swap --rows 3 --columns 3", "no puzzle of the type swap"},
              {"--rows 3 --columns 3", "one of: loop, tour"},
              {"--type tour --rows 3", "both"},
              {"--type tour --rows 3 --columns 3 -", "place of a file"},
              {"--type tour --rows 3 --columns 3 --case 1", "needs a file"},
              {"--type tour --rows 5..3 --columns 3", "such as 4..12"},
              {"--type tour --rows 0 --columns 3", "from 1 to 1000"},
              {"--type tour --rows 3 --columns 1..99999999999", "from 1 to 1000"},
              {"--type tour --rows 1..1000 --columns 1..1000", "at most 2500"},
              {"--type tour --rows 990..1000 --columns 1000", "squares in all"},
              {"--type tour --rows 3..8 --columns 8 --end h8", "off the board"},
              {"--type tour --rows 3 --columns 4 --closed --end a1", "last square"},
              {"--type loop --rows 3 --columns 4 --piece king", "not for the type"}}) {
            const Result result = runLine(QString("solve ") + flags);
            QVERIFY2(result.errors.contains(words), result.errors);
            QVERIFY(result.status == 2 && result.output.isEmpty());
        }
    }

    void marksWhatTheTimeLimitLeavesOpen() {
        const Result result =
            runLine("solve --type tour --uncrossed --rows 30 --columns 30 --time 0.05");
        QVERIFY2(result.output.contains("Not proved") || result.output.contains("Not known"),
                 result.output);
        QCOMPARE(result.status, 0);
    }

#ifdef Q_OS_LINUX
    void stopsAfterCtrlC() {
        QProcess process;
        process.start(CARACOLE_CLI, {"solve", "--json", "--type", "tour", "--uncrossed", "--rows",
                                     "1..30", "--columns", "30", "--time", "600"});
        QVERIFY(process.waitForReadyRead(-1));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        const Result result = testing::finish(process);
        QCOMPARE(result.status, 130);
        QCOMPARE(result.json()["length"], 1);
        QVERIFY(result.output.count('\n') < 30);
    }
#endif
};

CARACOLE_SUITE(SizesTest)

} // namespace caracole

#include "sizes_test.moc"
