#include "solver/search/solution_set.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace caracole {

std::optional<BigCount> parseBigCount(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    // Boost takes a leading 0 for octal.
    return BigCount(
        std::string(text.substr(std::min(text.find_first_not_of('0'), text.size() - 1))));
}

SolutionSet::SolutionSet(Threader threader, bool withReverses)
    : threader_(std::move(threader)), withReverses_(withReverses) {}

// A tree, in which routes share their beginnings. A node is added once no later route passes it.
SolutionSet SolutionSet::of(const std::set<std::vector<Square>>& routes,
                            std::optional<Square> first) {
    SolutionSet set(first);
    std::vector<std::vector<Edge>> edgesAt(routes.begin()->size());
    for (auto route = routes.begin(); route != routes.end(); ++route) {
        const auto next = std::next(route);
        const auto shared =
            next == routes.end() ? 0 : std::ranges::mismatch(*route, *next).in1 - route->begin();
        for (auto step = std::ssize(*route) - 1; step >= shared; --step) {
            const int target = step + 1 == std::ssize(*route)
                                   ? finish
                                   : set.addNode(std::exchange(edgesAt[step + 1], {}));
            const Move move{(*route)[step == 0 ? 0 : step - 1], (*route)[step]};
            edgesAt[step].push_back(set.edgeTo(target, {&move, 1}));
        }
    }
    set.addNode(edgesAt.front());
    return set;
}

SolutionSet::Edge SolutionSet::edgeTo(int target, std::span<const Move> moves) {
    const Edge edge{target, static_cast<int>(moves_.size()), static_cast<int>(moves.size())};
    moves_.insert(moves_.end(), moves.begin(), moves.end());
    return edge;
}

int SolutionSet::addNode(std::span<const Edge> edges) {
    BigCount count = 0;
    for (const Edge& edge : edges) {
        count += counts_[edge.target];
    }
    edges_.insert(edges_.end(), edges.begin(), edges.end());
    firstEdge_.push_back(edges_.size());
    digitBytes_ +=
        count.backend().size() > 2 ? count.backend().capacity() * sizeof(std::uint64_t) : 0;
    counts_.push_back(std::move(count));
    return root();
}

std::span<const SolutionSet::Edge> SolutionSet::edges(int node) const {
    return std::span(edges_).subspan(firstEdge_[node], firstEdge_[node + 1] - firstEdge_[node]);
}

Solution SolutionSet::at(const BigCount& index) const {
    if (index < 0 || index >= size()) {
        throw std::out_of_range("no such solution");
    }
    if (!threader_) {
        return pathAt(index);
    }
    std::vector<Square> route = threader_(pathAt(withReverses_ ? index / 2 : index).moves).route();
    if (withReverses_ && index % 2 != 0) {
        std::ranges::reverse(route);
    }
    return Solution::along(route);
}

Solution SolutionSet::pathAt(BigCount index) const {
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
    return counts_.capacity() * sizeof(BigCount) + digitBytes_ +
           firstEdge_.capacity() * sizeof(std::size_t) + edges_.capacity() * sizeof(Edge) +
           moves_.capacity() * sizeof(Move);
}

} // namespace caracole
