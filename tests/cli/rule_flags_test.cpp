#include "app/common/files.h"
#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace caracole {

using testing::Result;
using testing::runLine;

class RuleFlagsTest : public QObject {
    Q_OBJECT

    const QByteArray tour_ = "caracole: 1\ntype: tour\nrows: 3\ncolumns: 4\n";
    const QByteArray loop_ = "caracole: 1\ntype: loop\nrows: 1\ncolumns: 4\n";

private slots:
    void overridesEveryKindOfRule() {
        const QJsonArray route =
            runLine("solve --json --piece wazir --end d1 --clues \"a1=1 a3=3\" -", tour_)
                .json()["route"]
                .toArray();
        QCOMPARE(route[1], "a2");
        QCOMPARE(route.last(), "d1");
        QCOMPARE(runLine("count --json --piece wazir --closed -", tour_).json()["count"], 2);
        QVERIFY(runLine("solve --json --uncrossed -", tour_).json()["length"].toInt(12) < 12);
        QCOMPARE(runLine("solve --json --limit 0 -", "type: capture\nlimit: 3\nboard:\n..P\nk..\n")
                     .json()["within_limit"],
                 false);
        QVERIFY(
            runLine("convert --to puzzle --rule-count plays -", "type: swap\nboard:\nW..\n..B\n")
                .output.contains("count: plays"));

        const QByteArray marked = tour_.mid(12) + "end: a1\nclues: b2=4\n";
        const QByteArray moved = runLine("convert --to puzzle --end b1 --clues= -", marked).output;
        QVERIFY(moved.contains("end: b1\n") && !moved.contains("clues"));
    }

    void aSwitchWorksBareAndWithAValue() {
        for (const char* flag : {"--closed=no", "--closed no", "--closed NO"}) {
            QCOMPARE(runLine(QString("solve --json %1 -").arg(flag), loop_).json()["length"], 2);
        }
        for (const char* line : {"--closed -", "- --closed", "--closed=yes -", "--closed yes -"}) {
            QCOMPARE(runLine(QString("solve --json ") + line, tour_).json()["complete"], false);
        }
        QVERIFY(runLine("generate --type loop --rows 3 --columns 3 --closed no --seed 1")
                    .output.contains("closed: no"));
        QVERIFY(
            runLine("generate --type capture --closed --seed 1").output.contains("closed: yes"));
    }

    void refusesWhatThePuzzleCannotTake() {
        for (const auto& [flags, words] : {std::pair{"--aim stars", "only for: capture"},
                                           {"--piece rook", "--piece cannot be \"rook\""},
                                           {"--closed=maybe", "yes, no"},
                                           {"--end h8", "--end: h8 is off the board"},
                                           {"--end \"a1 a2\"", "one square"},
                                           {"--clues a1", "--clues: Expected a clue"}}) {
            for (const char* command :
                 {"solve", "count", "check", "convert --to puzzle", "render -o never.svg"}) {
                const Result result = runLine(QString("%1 %2 -").arg(command, flags), tour_);
                QVERIFY2(result.errors.contains(words), result.errors);
                QVERIFY(result.status == 2 && result.output.isEmpty());
            }
        }
    }

    void aFlagNeedSuitOnlyTheChosenCaseAndSparesOtherFiles() {
        QVERIFY(
            runLine("solve --piece king -", tour_ + loop_).errors.contains("Puzzle 2: --piece"));
        QCOMPARE(runLine("solve --piece king --case 1 -", tour_ + loop_).status, 0);

        const QTemporaryDir folder;
        writeFile(folder.filePath("loop"), loop_.toStdString());
        const Result both = testing::run(
            {"solve", "--json", "--piece", "king", folder.filePath("loop"), "-"}, tour_);
        QCOMPARE(both.json()["length"], 12);
        QCOMPARE(both.status, 2);
    }

    void mendsAPuzzleOrLeavesItUnfinished() {
        const QByteArray torn = tour_.mid(12) + "closed: yes\nend: a1\n";
        QCOMPARE(runLine("solve -", torn).status, 2);
        QCOMPARE(runLine("solve --closed=no -", torn).status, 0);
        QVERIFY(runLine("solve --piece king -", torn).errors.startsWith("<stdin>:5:1: A closed"));
        const Result spoilt = runLine("solve --closed --end a1 -", tour_);
        QVERIFY(spoilt.status == 2 && spoilt.errors.contains("cannot have a last square"));
    }

    void judgesAStoredSolutionUnderTheFinalRules() {
        const QByteArray steps = tour_ + "solution: a1 a2 a3\n";
        QCOMPARE(runLine("check -", steps).status, 1);
        const Result legal = runLine("check --piece wazir -", steps);
        QVERIFY(legal.status == 0 && legal.errors.isEmpty());
        const Result illegal = runLine("check --piece wazir -", tour_ + "solution: a1 c2\n");
        QVERIFY(illegal.status == 1 && illegal.output.contains("Move 1"));
    }

    void theRulesSayWhetherStepNumbersClose() {
        const QByteArray ring = "1 2\n4 3\n";
        QCOMPARE(runLine("check --type loop --closed=no -", ring).status, 0);
        QCOMPARE(runLine("check --type tour --closed -", ring).status, 0);
    }

    void rendersUnderTheFlags() {
        const QTemporaryDir folder;
        const auto picture = [&](QStringList flags) {
            testing::run(flags << "-o" << folder.filePath("a.svg") << "-", tour_);
            return readTextFile(folder.filePath("a.svg"));
        };
        QVERIFY(picture({"render"}) != picture({"render", "--piece", "king"}));
    }
};

CARACOLE_SUITE(RuleFlagsTest)

} // namespace caracole

#include "rule_flags_test.moc"
