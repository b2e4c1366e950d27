#include "solver/engines/circuit/side_rules.h"

#include "solver/driver/solve.h"
#include "solver/engines/circuit/cheapest_cycle.h"
#include "solver/engines/circuit/support.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <numeric>

namespace caracole::circuit {
namespace {

/// Some edges always cost more than the matrix says, and only the cuts tell. It takes no cycle, so
/// the bound rises until a tree cannot refute its target.
class HiddenTolls final : public Client, private SideRules {
public:
    static constexpr int size = 7;

    HiddenTolls(Random& random, SearchContext& context)
        : context_(context), listed_(size, context), true_(size, context) {
        for (int to = 0; to < size; ++to) {
            for (int from = 0; from < to; ++from) {
                listed_.set(from, to, random.between(1, 4));
                true_.set(from, to, listed_(from, to) + random.below(3));
                graph_.edges.push_back({from, to, listed_(from, to)});
            }
        }
    }

    int provedBound() {
        // A search's strides grow, and the last may overshoot.
        for (int before = -1; before < bound_;) {
            before = bound_;
            findCheapestCycle(listed_, graph_, *this, context_);
        }
        return bound_;
    }

    int bruteForce() const {
        std::array<int, size> cycle{};
        std::iota(cycle.begin(), cycle.end(), 0);
        int least = best();
        do {
            int cost = 0;
            for (int place = 0; place < size; ++place) {
                cost += true_(cycle[place], cycle[(place + 1) % size]);
            }
            least = std::min(least, cost);
        } while (std::next_permutation(cycle.begin() + 1, cycle.end()));
        return least;
    }

private:
    int best() const override { return 1000; }
    int bound() const override { return bound_; }
    void takeCycle(std::span<const int> /*nodes*/) override {}
    void takeBound(int bound) override { bound_ = bound; }
    SideRules* sideRules() override { return this; }

    int highestCost(const Edge& edge) override { return true_(edge.from, edge.to); }
    std::vector<lp::Row> findCuts(const Graph& graph, std::span<const double> values) override {
        std::vector<lp::Row> rows;
        for (int index = 0; index < std::ssize(values); ++index) {
            const Edge& edge = graph.edges[index];
            if (values[index] > tolerance && edge.cost < highestCost(edge)) {
                rows.push_back({.terms = {{index}}, .upper = 0});
            }
        }
        return rows;
    }

    SearchContext& context_;
    CostMatrix listed_;
    CostMatrix true_;
    Graph graph_{size};
    int bound_ = 0;
};

} // namespace

class SideRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theBoundRisesToTheTrueCostAndNoFurther() {
        const Puzzle anyPuzzle = testing::makePuzzle("capture", testing::boardOf("kP"));
        Random random(1);
        for (int trial = 0; trial < testing::caseCount(40); ++trial) {
            int bound = -1;
            int optimum = 0;
            const auto search = [&](const SearchStart& /*position*/, SearchContext& context) {
                HiddenTolls tolls(random, context);
                optimum = tolls.bruteForce();
                bound = tolls.provedBound();
            };
            solveWith(search, anyPuzzle);
            QCOMPARE(bound, optimum);
        }
    }
};

CARACOLE_SUITE(SideRulesTest)

} // namespace caracole::circuit

#include "side_rules_test.moc"
