#include "solver/puzzles/tour/cycle/strands.h"

#include "solver/engines/disjoint_sets.h"
#include "solver/model/visiting_game.h"
#include "solver/search/random.h"
#include "tests/support/suite.h"

namespace caracole::tour {

class StrandsTest : public QObject {
    Q_OBJECT

    static Graph completeGraph(int size, SearchContext& context) {
        Vector<Edge> edges;
        for (int one = 0; one < size; ++one) {
            for (int other = 0; other < one; ++other) {
                edges.push_back({one, other});
            }
        }
        return {size, std::move(edges), {}, context};
    }

private slots:
    void followsRandomLinksAndCuts() {
        constexpr int size = 14;
        const VisitingGame game(Board(), Men(), {});
        SearchContext context(game, Objective::Most, {});
        const Graph graph = completeGraph(size, context);
        const Choices choices(graph, 3, context);
        Cover cover(graph, choices, context);
        Strands strands(size, Cycles(cover, context), context);
        Random random(7);
        int mostCycles = 0;
        for (int step = 0; step < testing::caseCount(50'000); ++step) {
            const int edge = random.below(graph.edgeCount());
            const Edge ends = graph.ends(edge);
            if (cover.has(edge) && random.percent(10)) {
                strands.cut(ends);
            } else if (!cover.has(edge) && cover.hasRoom(ends.one) && cover.hasRoom(ends.other)) {
                strands.link(ends);
            } else {
                continue;
            }
            cover.flip(edge);

            DisjointSets parts(size, context.memory());
            for (int node = 0; node < size; ++node) {
                for (const Arc arc : cover.held(node)) {
                    parts.unite(node, arc.to);
                }
            }
            const Edge asked = graph.ends(random.below(graph.edgeCount()));
            QCOMPARE(strands.areTogether(asked.one, asked.other),
                     parts.find(asked.one) == parts.find(asked.other));
            QCOMPARE(strands.cycleCount(), Cycles(cover, context).count());
            mostCycles = std::max(mostCycles, strands.cycleCount());
        }
        QVERIFY(mostCycles > 1);
    }
};

CARACOLE_SUITE(StrandsTest)

} // namespace caracole::tour

#include "strands_test.moc"
