#include "solver/model/timeline.h"

#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole {

class TimelineTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Solution> walk(const std::vector<Square>& route) {
        return std::make_shared<const Solution>(Solution::along(route));
    }

private slots:
    void putsTakenPawnsBack() {
        Timeline timeline(testing::boardOf("kP.P"), walk({{0, 0}, {0, 1}, {0, 2}, {0, 1}, {0, 3}}));
        QVERIFY(timeline.captures(0) && !timeline.captures(2) && timeline.captures(3));
        for (const auto& [step, letters] :
             {std::pair{9, "...k"}, {2, "..kP"}, {3, ".k.P"}, {-1, "kP.P"}}) {
            timeline.seek(step);
            QCOMPARE(timeline.board().letters(), letters);
        }
    }

    void placesAFreeFirstSquare() {
        QCOMPARE(boardBefore(testing::makePuzzle("tour", Board(1, 3)), *walk({{0, 1}})).letters(),
                 ".k.");
    }
};

CARACOLE_SUITE(TimelineTest)

} // namespace caracole

#include "timeline_test.moc"
