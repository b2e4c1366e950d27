#include "solver/engines/circuit/round_trip.h"

#include "solver/engines/circuit/cost_matrix.h"
#include "solver/engines/circuit/problem.h"
#include "solver/engines/circuit/support.h"
#include "solver/engines/disjoint_sets.h"
#include "solver/search/context.h"
#include "solver/search/random.h"
#include "solver/search/scheduler.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

namespace caracole::circuit {
namespace {

struct RoundedCycle {
    std::vector<int> nodes;
    /// The ends of the paths that had to be joined by other edges than those given.
    std::vector<int> seams;
};

constexpr int noLink = -1;
using Links = std::vector<std::array<int, 2>>;

/// Disjoint paths that cover the nodes, as each node's neighbours on its path.
Links greedyPaths(int nodeCount, std::span<const Edge> edges, std::span<const double> values,
                  Random& random, SearchContext& context) {
    // A little noise makes each rounding of one solution different.
    std::vector<std::pair<double, int>> ranked;
    for (int index = 0; index < std::ssize(edges); ++index) {
        if (values[index] > tolerance) {
            const double noise = random.below(1000) * 1e-4;
            ranked.emplace_back(edges[index].isRequired ? 2 : values[index] + noise, index);
        }
    }
    std::ranges::sort(ranked, std::greater());
    context.poll(3 * std::ssize(ranked));

    Links links(nodeCount, {noLink, noLink});
    DisjointSets paths(nodeCount, context.memory());
    for (const auto& [rank, index] : ranked) {
        const Edge& edge = edges[index];
        if (links[edge.from][1] == noLink && links[edge.to][1] == noLink &&
            paths.unite(edge.from, edge.to)) {
            links[edge.from] = {edge.to, links[edge.from][0]};
            links[edge.to] = {edge.from, links[edge.to][0]};
        }
    }
    return links;
}

/// A cycle through every node that takes the required edges, and then greedily those with the
/// highest values.
RoundedCycle roundToCycle(const CostMatrix& costs, std::span<const Edge> edges,
                          std::span<const double> values, Random& random, SearchContext& context) {
    const Links links = greedyPaths(costs.size(), edges, values, random, context);
    RoundedCycle cycle;
    for (int node = 0; node < costs.size(); ++node) {
        if (links[node][1] == noLink) {
            cycle.seams.push_back(node);
        }
    }
    std::vector<int> freeEnds = cycle.seams;
    for (int last = random.pick(freeEnds); !freeEnds.empty();) {
        context.poll(1 + std::ssize(freeEnds) / 8);
        const int first = std::ranges::min(freeEnds, {}, [&](int end) { return costs(last, end); });
        int previous = noLink;
        for (int node = first; node != noLink;) {
            cycle.nodes.push_back(node);
            previous = std::exchange(node, links[node][links[node][0] == previous ? 1 : 0]);
        }
        last = cycle.nodes.back();
        std::erase_if(freeEnds, [&](int end) { return end == first || end == last; });
    }
    return cycle;
}

} // namespace

RoundTripSearch::RoundTripSearch(RoundTrip trip, SearchContext& context)
    : trip_(std::move(trip)), context_(&context), local_(trip_.costs, trip_.tie, context) {
    const std::vector<Edge> edges = likelyEdges({}).edges;
    std::vector<double> shortFirst;
    shortFirst.reserve(edges.size());
    for (const Edge& edge : edges) {
        const bool isWanted = context.isOn(localSearch) || edge.isRequired;
        shortFirst.push_back(isWanted ? 1.0 / (1 + edge.cost) : 0);
    }
    const std::vector<int> greedy =
        roundToCycle(trip_.costs, edges, shortFirst, random_, context).nodes;
    if (!runMethod(localSearch, context, [&] { local_.start(greedy, greedy); })) {
        local_.start(greedy, {});
    }
    takeCycle(local_.cycle());
}

bool RoundTripSearch::prove(std::int64_t work) {
    workBeforeProof_ = context_->work();
    hintWork_ = 0;
    if (bound_ < best_) {
        findCheapestCycle(trip_.costs, likelyEdges(bestCycle_), *this, *context_, work);
    }
    return bound_ == best_;
}

void RoundTripSearch::polish(int kicks) {
    local_.start(bestCycle_, bestCycle_);
    for (int kick = 0; kick < kicks && local_.cost() > bound_; ++kick) {
        local_.kickNear(random_.pick(bestCycle_), random_);
    }
    keepLocalResult();
}

bool RoundTripSearch::mayUse(const Edge& edge, int cycleCost) const {
    return !trip_.mayUse || trip_.mayUse(edge, cycleCost);
}

void RoundTripSearch::takeCycle(std::span<const int> nodes) {
    bestCycle_.assign(nodes.begin(), nodes.end());
    best_ = 0;
    int previous = nodes.back();
    for (const int node : nodes) {
        best_ += trip_.costs(std::exchange(previous, node), node);
    }
    trip_.onCycle(bestCycle_, best_);
}

void RoundTripSearch::takeBound(int bound) {
    bound_ = bound;
    trip_.onBound(bound);
}

// The local search gets a fixed share of the work. The rounded cycle is near the bound but for its
// seams, so that is where it starts.
void RoundTripSearch::takeHint(std::span<const Edge> edges, std::span<const double> values) {
    constexpr double share = 0.2;
    const std::int64_t began = context_->work();
    const auto hasCredit = [&] {
        const std::int64_t spent = hintWork_ + context_->work() - began;
        return spent < (context_->work() - workBeforeProof_) * share;
    };
    if (!hasCredit()) {
        return;
    }
    runMethod(localSearch, *context_, [&] {
        const RoundedCycle rounded = roundToCycle(trip_.costs, edges, values, random_, *context_);
        local_.start(rounded.nodes, rounded.seams);
        constexpr int nodesPerDearPlace = 50;
        const bool isNearlyDone =
            std::ssize(local_.dearPlaces()) * nodesPerDearPlace < trip_.costs.size();
        while (hasCredit() && local_.cost() > bound_) {
            local_.kickNear(isNearlyDone ? pickDearPlace() : random_.pick(rounded.nodes), random_);
        }
        keepLocalResult();
    });
    hintWork_ += context_->work() - began;
}

// The last few dear edges of a long cycle may have to wander far before two cancel, and kicks
// anywhere else would seldom move them.
int RoundTripSearch::pickDearPlace() {
    context_->poll(1 + trip_.costs.size() / 4);
    const std::vector<int> places = local_.dearPlaces();
    return places.empty() ? random_.pick(local_.cycle()) : random_.pick(places);
}

Graph RoundTripSearch::likelyEdges(std::span<const int> cycle) const {
    constexpr int edgesPerNode = 7;
    std::vector<Edge> edges = local_.nearEdges(edgesPerNode);
    for (std::size_t place = 0; place < cycle.size(); ++place) {
        edges.push_back({cycle[place], cycle[(place + 1) % cycle.size()]});
    }
    if (trip_.tie) {
        edges.push_back(*trip_.tie);
    }
    const auto ends = [](const Edge& edge) -> std::pair<int, int> {
        return std::minmax(edge.from, edge.to);
    };
    for (Edge& edge : edges) {
        const auto [from, to] = ends(edge);
        edge = {from, to, trip_.costs(from, to), trip_.tie && ends(*trip_.tie) == ends(edge)};
    }
    std::ranges::sort(edges, {}, ends);
    const auto isSame = [&](const Edge& one, const Edge& other) {
        return ends(one) == ends(other);
    };
    edges.erase(std::unique(edges.begin(), edges.end(), isSame), edges.end());
    return {trip_.costs.size(), std::move(edges)};
}

void RoundTripSearch::keepLocalResult() {
    if (local_.cost() < best_) {
        takeCycle(local_.cycle());
    }
}

} // namespace caracole::circuit
