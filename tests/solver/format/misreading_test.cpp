#include "solver/format/puzzle_file.h"
#include "solver/format/reader.h"
#include "solver/puzzles/registry.h"
#include "tests/solver/format/typist.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>

namespace caracole {

/// However a puzzle is typed, it is read as that puzzle or refused, and never as another one.
class MisreadingTest : public QObject {
    Q_OBJECT

    enum class Fate { Same, Refused, Misread };

    static Fate fateOf(const testing::Typed& typed, std::string& misreading) {
        try {
            const std::vector<Reading> readings = readPuzzles(typed.text, {.type = typed.type});
            const Reading& reading = readings.at(0);
            if (reading.unfinished || reading.illegalMove) {
                return Fate::Refused;
            }
            misreading = writePuzzleFile(reading.puzzle);
            return readings.size() == 1 && asksTheSame(reading.puzzle, typed.puzzle) &&
                           reading.puzzle.solution == typed.puzzle.solution
                       ? Fate::Same
                       : Fate::Misread;
        } catch (const InputError&) {
            return Fate::Refused;
        }
    }

private slots:
    void isTheSamePuzzleOrADoubt_data() {
        QTest::addColumn<bool>("isDamaged");
        QTest::addColumn<int>("leastPercentRead");
        QTest::newRow("as typed") << false << 85;
        QTest::newRow("damaged") << true << 55;
    }
    void isTheSamePuzzleOrADoubt() {
        QFETCH(const bool, isDamaged);
        QFETCH(const int, leastPercentRead);
        Random random(isDamaged ? 17 : 71);
        const int rounds = testing::caseCount(20'000);
        std::map<Fate, int> fates;
        for (int round = 0; round < rounds; ++round) {
            const testing::Typed typed = testing::typeRandomPuzzle(random, isDamaged);
            std::string misreading;
            const Fate fate = fateOf(typed, misreading);
            if (++fates[fate] <= 10 && fate == Fate::Misread) {
                qInfo("With the type \"%s\":\n%s\nis\n%s\nbut was read as\n%s", typed.type.c_str(),
                      typed.text.c_str(), writePuzzleFile(typed.puzzle).c_str(),
                      misreading.c_str());
            }
        }
        qInfo("%d of %d were read", fates[Fate::Same], rounds);
        QCOMPARE(fates[Fate::Misread], 0);
        QVERIFY(100 * fates[Fate::Same] >= leastPercentRead * rounds);
    }
};

CARACOLE_SUITE(MisreadingTest)

} // namespace caracole

#include "misreading_test.moc"
