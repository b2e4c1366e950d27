#include "solver/study/counting/solution_set.h"

#include <stdexcept>

namespace caracole {

SolutionSet::Edge SolutionSet::edgeTo(int target, std::span<const Move> moves) {
    const Edge edge{target, static_cast<int>(moves_.size()), static_cast<int>(moves.size())};
    moves_.insert(moves_.end(), moves.begin(), moves.end());
    return edge;
}

int SolutionSet::addNode(std::span<const Edge> edges) {
    std::int64_t count = 0;
    for (const Edge& edge : edges) {
        count += counts_[edge.target];
    }
    edges_.insert(edges_.end(), edges.begin(), edges.end());
    firstEdge_.push_back(edges_.size());
    counts_.push_back(count);
    return root();
}

std::span<const SolutionSet::Edge> SolutionSet::edges(int node) const {
    return std::span(edges_).subspan(firstEdge_[node], firstEdge_[node + 1] - firstEdge_[node]);
}

Solution SolutionSet::at(std::int64_t index) const {
    if (index < 0 || index >= size()) {
        throw std::out_of_range("no such solution");
    }
    Solution solution{first_, {}};
    for (int node = root(); node != finish;) {
        auto edge = edges(node).begin();
        for (; index >= counts_[edge->target]; ++edge) {
            index -= counts_[edge->target];
        }
        for (const Move move : moves(*edge)) {
            if (move.from == move.to) {
                solution.first = move.to;
            } else {
                solution.moves.push_back(move);
            }
        }
        node = edge->target;
    }
    return solution;
}

std::size_t SolutionSet::bytes() const {
    return counts_.capacity() * sizeof(std::int64_t) + firstEdge_.capacity() * sizeof(std::size_t) +
           edges_.capacity() * sizeof(Edge) + moves_.capacity() * sizeof(Move);
}

} // namespace caracole
