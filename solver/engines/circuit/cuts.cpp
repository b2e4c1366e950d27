// Every node has two edges or its loop, so for a set S the edges that leave it number
// 2·(|S| − within(S)), where within(S) counts the edges and loops inside. The cuts are written with
// within(S), which is sparse for small sets, and is the form that parity cuts can combine.

#include "solver/engines/circuit/cuts.h"

#include "solver/engines/circuit/separation.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>
#include <utility>

namespace caracole::circuit {
namespace {

class CutWriter {
public:
    CutWriter(const Graph& graph, const Support& support, int ceiling)
        : graph_(&graph), support_(&support), ceiling_(ceiling), loops_(graph.nodeCount, none),
          firstEdge_(graph.nodeCount, none), nextEdge_(graph.edges.size()),
          isInside_(graph.nodeCount) {
        for (int index = 0; index < std::ssize(graph.edges); ++index) {
            const Edge& edge = graph.edges[index];
            nextEdge_[index] = std::exchange(firstEdge_[edge.from], index);
            if (edge.isLoop()) {
                loops_[edge.from] = index;
            }
        }
    }

    /// A cycle with a node inside the set and one outside leaves the set twice:
    /// within(S) ≤ |S| − 1, with 1 more for each of those two nodes that is left out.
    Cut subtour(std::vector<int> set) {
        Cut cut = within(std::move(set));
        cut.row.upper -= 1;
        if (const int loop = excuse(true); loop != none) {
            std::erase(cut.row.terms, lp::Term{loop});
        }
        if (const int loop = excuse(false); loop != none) {
            cut.row.terms.push_back({loop, -1});
        }
        return cut;
    }

    /// within(handle) + teeth ≤ |handle| + ⌊|teeth| / 2⌋.
    Cut blossom(Blossom blossom) {
        Cut cut = within(std::move(blossom.handle));
        for (const int tooth : blossom.teeth) {
            cut.row.terms.push_back({tooth});
        }
        cut.row.upper += std::floor(std::ssize(blossom.teeth) / 2.0);
        return cut;
    }

    /// An edge is used only if its node is not left out.
    Cut edgeNeedsNode(int edge, int node) const {
        return {{.terms = {{edge}, {loops_[node]}}, .upper = 1}};
    }

    /// A cycle leaves out all but three nodes at most.
    Cut notEmpty() const {
        Cut cut{{.upper = graph_->nodeCount - 3.0}};
        for (const int loop : loops_) {
            if (loop != none) {
                cut.row.terms.push_back({loop});
            }
        }
        return cut;
    }

private:
    static constexpr int none = -1;

    /// within(S) ≤ |S|, for the set or the other nodes, whichever are fewer.
    Cut within(std::vector<int> set) {
        const bool isSmaller = 2 * std::ssize(set) <= graph_->nodeCount;
        isInside_.assign(graph_->nodeCount, !isSmaller);
        for (const int node : set) {
            isInside_[node] = isSmaller;
        }
        if (!isSmaller) {
            set.clear();
            for (int node = 0; node < graph_->nodeCount; ++node) {
                if (isInside_[node]) {
                    set.push_back(node);
                }
            }
        }
        lp::Row row{.upper = static_cast<double>(set.size())};
        for (const int node : set) {
            for (int edge = firstEdge_[node]; edge != none; edge = nextEdge_[edge]) {
                if (isInside_[graph_->edges[edge].to]) {
                    row.terms.push_back({edge});
                }
            }
        }
        return {std::move(row), std::move(set)};
    }

    /// The loop of the most visited node on one side, or none if a cycle cannot afford to leave
    /// out that whole side.
    int excuse(bool inside) const {
        std::int64_t price = 0;
        int chosen = none;
        for (int node = 0; node < graph_->nodeCount; ++node) {
            if (isInside_[node] != inside) {
                continue;
            }
            if (loops_[node] == none) {
                return none;
            }
            price += graph_->edges[loops_[node]].cost;
            if (price > ceiling_) {
                return none;
            }
            if (chosen == none || support_->visits(node) > support_->visits(chosen)) {
                chosen = node;
            }
        }
        return loops_[chosen];
    }

    const Graph* graph_;
    const Support* support_;
    int ceiling_;
    std::vector<int> loops_;
    /// Linked lists of the edges with the same `from`.
    std::vector<int> firstEdge_;
    std::vector<int> nextEdge_;
    std::vector<bool> isInside_;
};

} // namespace

std::vector<Cut> findCuts(const Graph& graph, std::span<const double> values,
                          const Support& support, int ceiling, Random& random,
                          SearchContext& context) {
    std::vector<Cut> cuts;
    const auto keepIfViolated = [&](Cut cut) {
        context.poll(1 + graph.nodeCount / 32 + std::ssize(cut.row.terms) / 4);
        double activity = 0;
        for (const lp::Term term : cut.row.terms) {
            activity += term.coefficient * values[term.index];
        }
        if (activity > cut.row.upper + leastViolation / 2) {
            cuts.push_back(std::move(cut));
        }
    };

    CutWriter writer(graph, support, ceiling);
    keepIfViolated(writer.notEmpty());
    for (std::vector<int>& set : findThinlyJoinedSets(support, random, context)) {
        keepIfViolated(writer.subtour(std::move(set)));
    }
    for (Blossom& blossom : findBlossoms(support)) {
        keepIfViolated(writer.blossom(std::move(blossom)));
    }
    for (int node = 0; node < graph.nodeCount; ++node) {
        for (const Support::Arc& arc : support.arcs(node)) {
            if (arc.value > support.visits(node) + leastViolation) {
                keepIfViolated(writer.edgeNeedsNode(arc.edge, node));
            }
        }
    }
    return cuts;
}

} // namespace caracole::circuit
