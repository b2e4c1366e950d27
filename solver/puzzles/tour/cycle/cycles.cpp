#include "solver/puzzles/tour/cycle/cycles.h"

#include "solver/engines/disjoint_sets.h"

#include <utility>

namespace caracole::tour {
namespace {

constexpr int untraced = -2;

bool exchangeSquare(Cover& cover, int crossing) {
    const Edge ends = cover.graph().ends(crossing);
    for (const Arc one : cover.held(ends.one)) {
        for (const Arc other : cover.held(ends.other)) {
            if (!cover.isFree(one.edge) || !cover.isFree(other.edge)) {
                continue;
            }
            const int facing = cover.graph().edgeBetween(one.to, other.to);
            if (facing != none && cover.isFree(facing)) {
                for (const int edge : {one.edge, other.edge, crossing, facing}) {
                    cover.flip(edge);
                }
                return true;
            }
        }
    }
    return false;
}

} // namespace

Cycles::Cycles(const Cover& cover, SearchContext& context)
    : order_(context.memory()), starts_(1, 0, context.memory()),
      cycleOf_(cover.graph().size(), untraced, context.memory()) {
    order_.reserve(cover.graph().size());
    for (int node = 0; node < cover.graph().size(); ++node) {
        if (cycleOf_[node] == untraced && cover.degree(node) == 2) {
            trace(cover, node, context);
        }
    }
}

void Cycles::trace(const Cover& cover, int start, SearchContext& context) {
    int node = start;
    for (int previous = none; cycleOf_[node] == untraced && cover.degree(node) == 2;) {
        context.poll();
        cycleOf_[node] = count();
        order_.push_back(node);
        const std::span<const Arc> held = cover.held(node);
        previous = std::exchange(node, held[held[0].to == previous ? 1 : 0].to);
    }
    if (node != start) {
        for (; std::ssize(order_) > starts_.back(); order_.pop_back()) {
            cycleOf_[order_.back()] = none;
        }
        return;
    }
    starts_.push_back(static_cast<int>(order_.size()));
    if (longest_ == none || length(count() - 1) > length(longest_)) {
        longest_ = count() - 1;
    }
}

void Cycles::offerBest(const CycleProblem& problem, Standing& standing) const {
    if (const int cycle = problem.anchor == none ? longest_ : of(problem.anchor); cycle != none) {
        standing.offer(nodes(cycle));
    }
}

void joinAtSquares(Cover& cover, SearchContext& context) {
    const Graph& graph = cover.graph();
    DisjointSets parts(graph.size(), context.memory());
    for (int node = 0; node < graph.size(); ++node) {
        context.poll();
        for (const Arc arc : cover.held(node)) {
            if (arc.to < node) {
                parts.unite(arc.to, node);
            }
        }
    }
    for (int edge = 0; edge < graph.edgeCount(); ++edge) {
        context.poll();
        const auto [one, other] = graph.ends(edge);
        if (!cover.has(edge) && cover.isFree(edge) && parts.find(one) != parts.find(other) &&
            exchangeSquare(cover, edge)) {
            parts.unite(one, other);
        }
    }
}

} // namespace caracole::tour
