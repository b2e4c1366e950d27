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
    : cover_(cover), context_(context), order_(context.memory()), starts_(1, 0, context.memory()),
      cycleOf_(cover.graph().size(), untraced, context.memory()) {
    order_.reserve(cover.graph().size());
    for (int node = 0; node < cover.graph().size(); ++node) {
        if (cycleOf_[node] == untraced && cover.degree(node) == 2) {
            trace(node);
        }
    }
}

void Cycles::trace(int start) {
    int node = start;
    for (int previous = none; cycleOf_[node] == untraced && cover_.degree(node) == 2;) {
        context_.poll();
        cycleOf_[node] = count();
        order_.push_back(node);
        const std::span<const Arc> held = cover_.held(node);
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

Vector<int> Cycles::doors(int cycle) const {
    const auto leaves = [&](Arc arc) { return of(arc.to) != cycle && cover_.isFree(arc.edge); };
    Vector<int> doors(context_.memory());
    for (const int node : nodes(cycle)) {
        context_.poll(2);
        if (std::ranges::any_of(cover_.graph().arcs(node), leaves)) {
            doors.push_back(node);
        }
    }
    return doors;
}

void Cycles::offerBest(const CycleProblem& problem, CycleRecord& record) const {
    if (const int cycle = problem.anchor == none ? longest_ : of(problem.anchor); cycle != none) {
        record.offer(nodes(cycle));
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
