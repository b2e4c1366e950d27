#include "solver/engines/circuit/rounding.h"

#include "solver/engines/circuit/support.h"
#include "solver/engines/disjoint_sets.h"

#include <algorithm>
#include <array>
#include <utility>

namespace caracole::circuit {
namespace {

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

} // namespace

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

} // namespace caracole::circuit
