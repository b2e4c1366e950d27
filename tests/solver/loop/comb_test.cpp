#include "solver/puzzles/loop/drawing.h"

#include "solver/puzzles/loop/kinds.h"
#include "tests/solver/loop/engines.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::loop {

class CombTest : public QObject {
    Q_OBJECT

    static bool isCovered(int rows, int columns) {
        return (rows % 2 != 0 && columns % 4 != 2) || (columns % 2 != 0 && rows % 4 != 2);
    }

    static int kindBound(int rows, int columns) {
        Kinds kinds{};
        for (int index = 0; index < rows * columns; ++index) {
            ++kinds[kindOf({index / columns, index % columns})];
        }
        return KindBound(kinds, {{0, 0}, rows, columns}).length();
    }

    /// The better of its two ways to lie, replayed.
    static int combLength(int rows, int columns) {
        return std::max(onEachRegion(plainSample(rows, columns), drawComb).length.value_or(0),
                        onEachRegion(plainSample(columns, rows), drawComb).length.value_or(0));
    }

private slots:
    void combsAndTheoremsAgreeWithTheSweep() {
        const int widest = std::min(15, 11 + testing::caseCount(4));
        for (int columns = 2; columns <= widest; ++columns) {
            for (int rows = columns; rows <= 20; ++rows) {
                const Outcome swept = sweepAlone(plainSample(rows, columns));
                QCOMPARE(swept.status(), Status::Optimal);
                const int optimum = *swept.length;
                QVERIFY(kindBound(rows, columns) >= optimum);
                QCOMPARE(kindBound(columns, rows), kindBound(rows, columns));
                if (columns >= 4 && isCovered(rows, columns)) {
                    QCOMPARE(kindBound(rows, columns), optimum);
                    QCOMPARE(combLength(rows, columns), optimum);
                }
            }
        }
    }

    void combsMeetTheBoundOnLargerRectangles() {
        for (int columns = 4; columns <= 44; ++columns) {
            for (int rows = columns; rows <= 44; ++rows) {
                if (isCovered(rows, columns)) {
                    QCOMPARE(combLength(rows, columns), kindBound(rows, columns));
                }
            }
        }
    }

    void aCombFindsItsWayRoundAFewHoles() {
        Random random(1);
        Sample sample = plainSample(101, 101);
        testing::scatter(random, sample.puzzle.board, letter::hole, 10);
        QVERIFY(onEachRegion(sample, drawComb).length >= 9800);
    }

    void teethKeepALoopLegalAndItsBeginning() {
        Random random(3);
        int grown = 0;
        for (int left = testing::caseCount(1000); left > 0; --left) {
            const Sample sample = randomSample(random, 30);
            const Outcome before = onEachRegion(sample, drawFirstLoop);
            const Outcome after = onEachRegion(sample, [](Patch& patch, SearchContext& context) {
                drawFirstLoop(patch, context);
                growTeeth(patch, context);
            });
            QVERIFY2(after.length >= before.length && sample.isKeptBy(after),
                     testing::describe(sample.puzzle, sample.played));
            grown += after.length > before.length ? 1 : 0;
        }
        QVERIFY(grown > 0);
    }
};

CARACOLE_SUITE(CombTest)

} // namespace caracole::loop

#include "comb_test.moc"
