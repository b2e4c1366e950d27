#include "solver/puzzles/tour/cycle/graph.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace caracole::tour {

Graph::Graph(int size, Vector<Edge> edges, Vector<std::uint8_t> sides, SearchContext& context)
    : edges_(std::move(edges)), sides_(std::move(sides)), firstArc_(size + 1, context.memory()),
      arcs_(context.memory()) {
    for (const Edge edge : edges_) {
        ++firstArc_[edge.one];
        ++firstArc_[edge.other];
    }
    std::partial_sum(firstArc_.begin(), firstArc_.end(), firstArc_.begin());

    // Touching fresh memory is slow enough on the largest boards to need polls in between.
    constexpr std::size_t arcsPerPoll = 1 << 16;
    const std::size_t arcCount = 2 * edges_.size();
    arcs_.reserve(arcCount);
    while (arcs_.size() < arcCount) {
        const std::size_t more = std::min(arcsPerPoll, arcCount - arcs_.size());
        context.poll(static_cast<std::int64_t>(more / 8));
        arcs_.resize(arcs_.size() + more);
    }
    for (int edge = edgeCount() - 1; edge >= 0; --edge) {
        context.poll();
        const auto [one, other] = edges_[edge];
        arcs_[--firstArc_[one]] = {other, edge};
        arcs_[--firstArc_[other]] = {one, edge};
    }
}

int Graph::edgeBetween(int one, int other) const {
    if (degree(other) < degree(one)) {
        std::swap(one, other);
    }
    for (const Arc arc : arcs(one)) {
        if (arc.to == other) {
            return arc.edge;
        }
    }
    return none;
}

} // namespace caracole::tour
