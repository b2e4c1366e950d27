#include "solver/engines/circuit/support.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace caracole::circuit {

Support::Support(const Graph& graph, std::span<const double> values)
    : firstArc_(graph.nodeCount + 1), visits_(graph.nodeCount, 1) {
    std::vector<int> used;
    for (int index = 0; index < std::ssize(values); ++index) {
        if (values[index] < tolerance) {
            continue;
        }
        isWhole_ = isWhole_ && values[index] > 1 - tolerance;
        if (const Edge& edge = graph.edges[index]; edge.isLoop()) {
            visits_[edge.from] -= values[index];
        } else {
            used.push_back(index);
            ++firstArc_[edge.from];
            ++firstArc_[edge.to];
        }
    }
    std::partial_sum(firstArc_.begin(), firstArc_.end(), firstArc_.begin());
    arcs_.resize(firstArc_.back());
    for (const int index : used) {
        const Edge& edge = graph.edges[index];
        arcs_[--firstArc_[edge.from]] = {edge.to, index, values[index]};
        arcs_[--firstArc_[edge.to]] = {edge.from, index, values[index]};
    }
}

std::vector<int> Support::cycle() const {
    std::vector<int> nodes;
    const int first = static_cast<int>(std::ranges::max_element(visits_) - visits_.begin());
    int previous = first;
    for (int node = first; arcs(node).size() == 2 && (nodes.empty() || node != first);) {
        nodes.push_back(node);
        const int next = arcs(node)[arcs(node)[0].to == previous ? 1 : 0].to;
        previous = std::exchange(node, next);
    }
    return 2 * nodes.size() == arcs_.size() ? nodes : std::vector<int>();
}

} // namespace caracole::circuit
