// Branch and cut that deepens on a target.
//
// The root is a linear program with subtour and blossom cuts, into which a complete graph's edges
// are priced. Then, for a target just at the bound, a tree either finds a cycle that cheap or
// refutes it, and the bound rises. A cycle within the target uses no edge whose reduced cost is
// more than the target's distance from the root's bound. So each tree is small and needs no
// pricing, where one tree below the best known cycle would drown in ties.

#include "solver/engines/circuit/cheapest_cycle.h"

#include "solver/engines/circuit/pricing.h"
#include "solver/engines/circuit/shortlist.h"
#include "solver/engines/circuit/side_rules.h"
#include "solver/engines/circuit/tree.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace caracole::circuit {
namespace {

/// A tree with more would be too slow to stop. One that lacks edges can find, but not refute.
constexpr int mostEdges = 150'000;

class Deepening {
public:
    Deepening(const Graph& graph, const CostMatrix* costs, Client& client, SearchContext& context,
              std::int64_t work)
        : costs_(costs), client_(&client), context_(&context), lastWork_(context.work() + work),
          random_(context.work()), root_(graph, context) {}

    void run() {
        if (!solveRoot()) {
            return;
        }
        const int first = client_->bound();
        const int step = client_->step();
        while (isOpen()) {
            // Strides grow, for the sake of graphs with large costs and few ties.
            const int stride = (client_->bound() - first) / (8 * step) * step;
            const int target = std::min(client_->bound() + stride, client_->best() - step);
            if (!exhaust(target)) {
                return;
            }
            raiseBound(target + 1);
        }
    }

private:
    bool isOpen() const {
        return client_->bound() < client_->best() && context_->work() < lastWork_;
    }

    void raiseBound(int bound) {
        const int best = client_->best();
        const std::int64_t steps =
            std::max<std::int64_t>(0, std::int64_t{best} - bound) / client_->step();
        if (const std::int64_t rounded = best - steps * client_->step();
            rounded > client_->bound()) {
            client_->takeBound(static_cast<int>(rounded));
        }
    }

    /// Returns whether the certificate is ready.
    bool solveRoot() {
        while (isOpen()) {
            if (root_.program().solveDual() != lp::Result::Optimal) {
                if (costs_ == nullptr && root_.program().certifyInfeasible()) {
                    raiseBound(client_->best());
                }
                return false;
            }
            std::vector<Cut> cuts = cutsWorthAdding();
            // Pricing is slow, so it mostly waits for the cuts. The first bound is wanted soon.
            const bool isTimeToCertify = cuts.empty() || costs_ == nullptr || client_->bound() == 0;
            const std::vector<Edge> edges = isTimeToCertify ? certify() : std::vector<Edge>();
            if (cuts.empty() && edges.empty()) {
                return true;
            }
            root_.dropIdleCuts(stallCounter_.stalls());
            root_.addCuts(std::move(cuts));
            if (!edges.empty()) {
                root_.addEdges(edges);
                stallCounter_ = {};
            }
        }
        return false;
    }

    std::vector<Cut> cutsWorthAdding() {
        constexpr int patience = 3;
        constexpr double leastGain = 0.01;
        const lp::LinearProgram& program = root_.program();
        const Support support(root_.graph(), program.values());
        showSolution(root_.graph(), program.values(), support, *client_);
        const int ceiling = client_->best() - client_->step();
        stallCounter_.note(program.objective(), leastGain);
        if (lp::roundUp(program.objective()) > ceiling || stallCounter_.stalls() >= patience) {
            return {};
        }
        return findCuts(root_.graph(), program.values(), support, ceiling, random_, *context_);
    }

    /// Proves the root's bound. Returns absent edges that would lower the program's value.
    std::vector<Edge> certify() {
        constexpr double worthAdding = -0.001;
        constexpr int mostPerNode = 5;
        certificate_ = root_.program().certify();
        Prices prices;
        if (costs_ != nullptr) {
            prices = priceEdges(*costs_, root_, certificate_, worthAdding, mostPerNode, *context_);
        }
        certificate_.bound += prices.negativeSum;
        raiseBound(lp::roundUp(certificate_.bound));
        return std::move(prices.edges);
    }

    /// `prices` has the absent edges that fit into the gap between the root's bound and the target.
    Shortlist shortlist(int target, double gap, const Prices& prices) const {
        Shortlist list{target, gap};
        const auto add = [&](const Edge& edge, double reducedCost) {
            if (!edge.isRequired && reducedCost <= gap) {
                list.entries.push_back({edge, reducedCost});
                // The bound has counted this already.
                list.allowance += std::min(reducedCost, 0.0);
            }
        };
        for (std::size_t edge = 0; edge < root_.graph().edges.size(); ++edge) {
            add(root_.graph().edges[edge], certificate_.reducedCosts[edge]);
        }
        for (std::size_t edge = 0; edge < prices.edges.size(); ++edge) {
            add(prices.edges[edge], prices.reducedCosts[edge]);
        }
        for (int row = costs_->size(); row < std::ssize(root_.rows()); ++row) {
            const std::span<const int> set = root_.setOfCut(row);
            // A subtour cut's slack is the number of returns to its set.
            const bool isSubtour = root_.rows()[row].upper == static_cast<double>(set.size()) - 1;
            if (isSubtour && certificate_.duals[row] < -tolerance) {
                list.groups.push_back({{set.begin(), set.end()}, -certificate_.duals[row]});
            }
        }
        return list;
    }

    /// What an edge costs beyond the matrix comes on top of its reduced cost, and the sum must fit
    /// into the gap.
    void addDearerCopies(const Shortlist& list, double gap, Prices& prices) {
        for (auto [edge, reducedCost] : list.entries) {
            const int spare = static_cast<int>(gap - std::max(reducedCost, 0.0));
            const int highest =
                spare > 0 ? std::min(edge.cost + spare, client_->sideRules()->highestCost(edge))
                          : 0;
            while (++edge.cost <= highest) {
                if (std::ssize(prices.edges) >= mostEdges) {
                    prices.isComplete = false;
                    return;
                }
                prices.edges.push_back(edge);
            }
        }
    }

    /// Returns whether no cycle within the target is left to find.
    bool exhaust(int target) {
        const auto mayUse = [&, isExact = target == client_->bound()](const Edge& edge) {
            return !isExact || edge.isRequired || client_->mayUse(edge, target);
        };
        Prices prices;
        if (costs_ != nullptr) {
            const double gap = target - certificate_.bound + 2 * lp::safetyMargin;
            prices = priceEdges(*costs_, root_, certificate_, gap, mostEdges / costs_->size(),
                                *context_);
            if (client_->sideRules() != nullptr) {
                Shortlist list = shortlist(target, gap, prices);
                addDearerCopies(list, gap, prices);
                list.isComplete = prices.isComplete;
                client_->takeShortlist(list);
            }
            std::erase_if(prices.edges, std::not_fn(mayUse));
        }
        Relaxation relaxation = root_;
        relaxation.addEdges(prices.edges);
        for (int edge = 0; edge < root_.program().columnCount(); ++edge) {
            if (!mayUse(root_.graph().edges[edge])) {
                relaxation.program().setBounds(edge, 0, 0);
            }
        }
        return searchTree(relaxation, target, *client_, lastWork_, *context_) && prices.isComplete;
    }

    const CostMatrix* costs_;
    Client* client_;
    SearchContext* context_;
    std::int64_t lastWork_;
    Random random_;
    Relaxation root_;
    /// Of the root, over all edges.
    lp::Certificate certificate_;
    StallCounter stallCounter_;
};

} // namespace

void findCheapestCycle(const Graph& graph, Client& client, SearchContext& context,
                       std::int64_t work) {
    if (graph.nodeCount >= 3 && graph.edges.size() >= 3) {
        Deepening(graph, nullptr, client, context, work).run();
    } else if (client.bound() < client.best()) {
        client.takeBound(client.best());
    }
}

void findCheapestCycle(const CostMatrix& costs, const Graph& likely, Client& client,
                       SearchContext& context, std::int64_t work) {
    Deepening(likely, &costs, client, context, work).run();
}

} // namespace caracole::circuit
