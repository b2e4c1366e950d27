#include "solver/engines/circuit/cheapest_cycle.h"

#include "solver/model/visiting_game.h"
#include "solver/search/random.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <map>
#include <optional>

namespace caracole::circuit {
namespace {

constexpr int noCycle = 1'000'000;

/// Has no heuristic, and checks all that it is given.
class Referee final : public Client {
public:
    explicit Referee(const Graph& graph) : graph_(&graph) {
        for (const Edge& edge : graph.edges) {
            edges_[std::minmax(edge.from, edge.to)] = edge;
        }
    }

    int best() const override { return best_; }
    int bound() const override { return bound_; }
    bool sawNoFault() const { return sawNoFault_; }

    void takeCycle(std::span<const int> nodes) override {
        const int cost = costOf(nodes);
        sawNoFault_ = sawNoFault_ && cost < best_ && cost >= bound_;
        best_ = cost;
    }

    void takeBound(int bound) override {
        sawNoFault_ = sawNoFault_ && bound > bound_ && bound <= best_;
        bound_ = bound;
    }

    /// Tries every simple path from its lowest node.
    int cheapestByBruteForce() const {
        int cheapest = noCycle;
        for (int first = 0; first < graph_->nodeCount; ++first) {
            std::vector<int> path{first};
            extend(path, cheapest);
        }
        return cheapest;
    }

private:
    void extend(std::vector<int>& path, int& cheapest) const {
        if (edges_.contains({path.front(), path.back()})) {
            cheapest = std::min(cheapest, costOf(path));
        }
        for (int next = path.front() + 1; next < graph_->nodeCount; ++next) {
            if (std::ranges::count(path, next) == 0 &&
                edges_.contains(std::minmax(path.back(), next))) {
                path.push_back(next);
                extend(path, cheapest);
                path.pop_back();
            }
        }
    }

    int costOf(std::span<const int> nodes) const {
        std::vector<std::pair<int, int>> used;
        used.reserve(nodes.size());
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            used.emplace_back(std::minmax(nodes[index], nodes[(index + 1) % nodes.size()]));
        }
        for (int node = 0; node < graph_->nodeCount; ++node) {
            if (std::ranges::count(nodes, node) != 1) {
                used.emplace_back(node, node);
            }
        }
        int cost = 0;
        auto required = std::ranges::count_if(graph_->edges, &Edge::isRequired);
        for (const auto& ends : used) {
            const auto edge = edges_.find(ends);
            if (edge == edges_.end()) {
                return noCycle;
            }
            cost += edge->second.cost;
            required -= edge->second.isRequired ? 1 : 0;
        }
        const bool isCycle = nodes.size() >= 3 && std::ssize(used) == graph_->nodeCount;
        return isCycle && required == 0 ? cost : noCycle;
    }

    const Graph* graph_;
    std::map<std::pair<int, int>, Edge> edges_;
    int best_ = noCycle;
    int bound_ = 0;
    bool sawNoFault_ = true;
};

Graph randomGraph(Random& random, int optionalPercent, int dearestEdge) {
    Graph graph{random.between(1, 14)};
    const int density = 100 * random.between(3, 4) / (graph.nodeCount + 1);
    for (int from = 0; from < graph.nodeCount; ++from) {
        if (random.percent(optionalPercent)) {
            graph.edges.push_back({from, from, random.between(1, 1 + dearestEdge)});
        }
        for (int to = 0; to < from; ++to) {
            if (random.percent(density)) {
                graph.edges.push_back({from, to, random.below(dearestEdge + 1), random.percent(2)});
            }
        }
    }
    return graph;
}

/// Two rings joined by spokes, the inner one with chords over two. By Alspach's theorem of 1983 it
/// has a cycle through every node unless `ring` is 5 modulo 6, and then one that misses a single
/// node.
Graph generalisedPetersen(int ring) {
    Graph graph{2 * ring};
    for (int node = 0; node < ring; ++node) {
        graph.edges.insert(graph.edges.end(), {{node, (node + 1) % ring},
                                               {node, ring + node},
                                               {ring + node, ring + (node + 2) % ring},
                                               {node, node, 1},
                                               {ring + node, ring + node, 1}});
    }
    return graph;
}

} // namespace

class CheapestCycleTest : public QObject {
    Q_OBJECT

    const VisitingGame game_{Board(), Men(), {}};

    void checkAgainstBruteForce(const Graph& graph, int& withCycle) const {
        Referee referee(graph);
        SearchContext context(game_, Objective::Most, {});
        findCheapestCycle(graph, referee, context);
        QVERIFY(referee.sawNoFault());
        QCOMPARE(referee.best(), referee.cheapestByBruteForce());
        QCOMPARE(referee.bound(), referee.best());
        withCycle += referee.best() < noCycle ? 1 : 0;
    }

private slots:
    void agreesWithBruteForce_data() {
        QTest::addColumn<int>("optionalPercent");
        QTest::addColumn<int>("dearestEdge");
        QTest::newRow("longest cycle") << 100 << 0;
        QTest::newRow("longest cycle through some nodes") << 80 << 0;
        QTest::newRow("cheapest cycle with prizes") << 90 << 9;
        QTest::newRow("cheapest cycle through all") << 0 << 100;
    }

    void agreesWithBruteForce() {
        QFETCH(int, optionalPercent);
        QFETCH(int, dearestEdge);
        Random random(optionalPercent);
        int withCycle = 0;
        for (int trial = 0; trial < testing::caseCount(500); ++trial) {
            const Graph graph = randomGraph(random, optionalPercent, dearestEdge);
            checkAgainstBruteForce(graph, withCycle);
        }
        QVERIFY(withCycle > 0);
    }

    // Leaving nodes out is free here, so the program would like to leave out all.
    void neverTakesNoNodesForACycle() {
        Random random(1);
        int withCycle = 0;
        for (int trial = 0; trial < testing::caseCount(200); ++trial) {
            Graph graph = randomGraph(random, 100, 9);
            for (Edge& edge : graph.edges) {
                edge.cost = edge.isLoop() ? 0 : edge.cost + 1;
            }
            checkAgainstBruteForce(graph, withCycle);
        }
        QVERIFY(withCycle > 0);
    }

    void refutesByBranchingAndResumesAfterItsWorkLimit() {
        const int largestRing = std::min(17, 10 + testing::caseCount(7));
        for (int ring = 5; ring <= largestRing; ++ring) {
            const Graph graph = generalisedPetersen(ring);
            Referee referee(graph);
            SearchContext context(game_, Objective::Most, {});
            for (std::int64_t work = 100; referee.bound() < referee.best(); work *= 4) {
                findCheapestCycle(graph, referee, context, work);
            }
            QVERIFY(referee.sawNoFault());
            QCOMPARE(referee.best(), ring % 6 == 5 ? 1 : 0);
        }
    }
};

CARACOLE_SUITE(CheapestCycleTest)

} // namespace caracole::circuit

#include "cheapest_cycle_test.moc"
