#include "solver/puzzles/loop/drawing.h"

#include "tests/solver/loop/engines.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::loop {

class DetoursTest : public QObject {
    Q_OBJECT

    static void drawWithDetours(Patch& patch, SearchContext& context) {
        drawFirstLoop(patch, context);
        for (int round = 0; round < 8; ++round) {
            const int before = patch.length();
            takeDetours(patch, context);
            QVERIFY(patch.length() >= before);
            QCOMPARE(std::ssize(patch.route(context)), patch.length());
            patch = patch.transposed(context);
        }
    }

private slots:
    void theFirstLoopExistsWheneverAnyDoes() {
        Random random(2);
        for (int left = testing::caseCount(1000); left > 0; --left) {
            const Sample sample = randomSample(random, 8);
            const std::optional<int> optimum = bruteForce(sample.puzzle.board, sample.played);
            const Outcome outcome = onEachRegion(sample, drawFirstLoop);
            QCOMPARE(testing::flawInClaims(sample.puzzle, outcome, optimum), QByteArray());
            QCOMPARE(outcome.length.has_value(), optimum.has_value());
        }
    }

    void detoursKeepALoopLegalAndItsBeginning() {
        Random random(3);
        int drawn = 0;
        for (int left = testing::caseCount(2000); left > 0; --left) {
            const Sample sample = randomSample(random, 30);
            const Outcome outcome = onEachRegion(sample, drawWithDetours);
            QVERIFY2(sample.isKeptBy(outcome), testing::describe(sample.puzzle, sample.played));
            drawn += outcome.solution ? 1 : 0;
        }
        QVERIFY(drawn > 0);
    }

    void detoursSpreadOverABoardFullOfHoles() {
        Random random(4);
        const Board board = testing::holedBoard(random, 200, 200, 12);
        const Outcome outcome =
            onEachRegion({testing::makePuzzle("loop", board), {}}, drawWithDetours);
        QVERIFY(outcome.length > board.area() * 2 / 5);
    }
};

CARACOLE_SUITE(DetoursTest)

} // namespace caracole::loop

#include "detours_test.moc"
