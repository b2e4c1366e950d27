#include "solver/engines/circuit/round_trip.h"

#include "solver/model/visiting_game.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <numeric>

namespace caracole::circuit {

class RoundTripTest : public QObject {
    Q_OBJECT

    const VisitingGame game_{Board(), Men(), {}};
    const Edge tie_{0, 1};

    /// Nodes in clusters of four make subtours, and leave needed edges out of the first program.
    static CostMatrix randomCosts(Random& random, int size, SearchContext& context) {
        const int dearest = random.percent(50) ? 3 : 1000;
        const int betweenClusters = random.percent(50) ? 0 : dearest;
        CostMatrix costs(size, context);
        for (int from = 0; from < size; ++from) {
            for (int to = 0; to < from; ++to) {
                costs.set(from, to,
                          random.between(1, dearest) + (from / 4 == to / 4 ? 0 : betweenClusters));
            }
        }
        return costs;
    }

    /// Of the cycles that begin 0, 1, by dynamic programming over sets.
    static int cheapestTied(const CostMatrix& costs) {
        const int size = costs.size();
        std::vector<int> paths(size << size, 1'000'000);
        paths[0b11 * size + 1] = costs(0, 1);
        for (int set = 0b11; set < 1 << size; set += 0b100) {
            for (int last = 1; last < size; ++last) {
                for (int next = 2; next < size; ++next) {
                    int& longer = paths[(set | 1 << next) * size + next];
                    if ((set >> next & 1) == 0) {
                        longer = std::min(longer, paths[set * size + last] + costs(last, next));
                    }
                }
            }
        }
        int cheapest = 1'000'000;
        for (int last = 2; last < size; ++last) {
            cheapest = std::min(cheapest, paths[((1 << size) - 1) * size + last] + costs(last, 0));
        }
        return cheapest;
    }

    /// Nothing, unless it visits every node once and uses the tie.
    static std::optional<int> tiedCost(const CostMatrix& costs, std::span<const int> nodes) {
        std::vector<int> all(costs.size());
        std::iota(all.begin(), all.end(), 0);
        int cost = 0;
        bool isTied = false;
        for (int previous = nodes.back(); const int node : nodes) {
            isTied = isTied || previous + node == 1;
            cost += costs(std::exchange(previous, node), node);
        }
        return isTied && std::ranges::is_permutation(nodes, all) ? std::optional(cost)
                                                                 : std::nullopt;
    }

private slots:
    void branchAndCutAgreesWithDynamicProgramming() {
        SearchContext context(game_, Objective::Most, {});
        context.switchOff(localSearch);
        Random random(1);
        for (int trial = 0; trial < testing::caseCount(300); ++trial) {
            const CostMatrix costs = randomCosts(random, random.between(4, 14), context);
            int bound = 0;
            RoundTripSearch search({.costs = costs,
                                    .tie = tie_,
                                    .onCycle = [](std::span<const int>, int) {},
                                    .onBound = [&](int proved) { bound = proved; }},
                                   context);
            QVERIFY(search.prove());
            QCOMPARE(bound, cheapestTied(costs));
            QCOMPARE(tiedCost(costs, search.cycle()), bound);
        }
    }

    void localSearchKeepsItsAccountsAndTheTie() {
        SearchContext context(game_, Objective::Most, {});
        Random random(2);
        for (int trial = 0; trial < testing::caseCount(200); ++trial) {
            const CostMatrix costs = randomCosts(random, random.between(4, 40), context);
            std::vector<int> nodes(costs.size());
            std::iota(nodes.begin(), nodes.end(), 0);
            LocalSearch local(costs, tie_, context);
            local.start(nodes, nodes);
            for (int kick = 0; kick < 10; ++kick) {
                const std::int64_t before = local.cost();
                local.kickNear(random.pick(nodes), random);
                QVERIFY(local.cost() <= before);
                QCOMPARE(tiedCost(costs, local.cycle()), local.cost());
            }
            QVERIFY(costs.size() < 15 || local.cost() < tiedCost(costs, nodes));
        }
    }
};

CARACOLE_SUITE(RoundTripTest)

} // namespace caracole::circuit

#include "round_trip_test.moc"
