#include "solver/puzzles/tour/cycle/strands.h"

#include <cstdlib>
#include <utility>

namespace caracole::tour {

Strands::Strands(int size, const Cycles& cycles, SearchContext& context)
    : context_(context), knots_(size, context.memory()), ancestors_(context.memory()),
      cycleCount_(cycles.count()) {
    for (int cycle = 0; cycle < cycles.count(); ++cycle) {
        knots_[build(cycles.nodes(cycle), none)].isCycle = true;
    }
}

bool Strands::areTogether(int one, int other) {
    splay(one);
    splay(other);
    return knots_[one].parent != none;
}

void Strands::link(Edge edge) {
    if (areTogether(edge.one, edge.other)) {
        knots_[edge.other].isCycle = true;
        ++cycleCount_;
        return;
    }
    makeOutermost(edge.one, 1);
    makeOutermost(edge.other, 0);
    attach(edge.one, 1, edge.other);
}

void Strands::cut(Edge edge) {
    const int there = positionOf(edge.other);
    const int here = positionOf(edge.one);
    const bool wasCycle = std::exchange(knots_[edge.one].isCycle, false);
    cycleCount_ -= wasCycle ? 1 : 0;
    if (std::abs(there - here) != 1) {
        return; // the edge from the last node to the first
    }
    const int branch = there > here ? 1 : 0;
    const int rest = knots_[edge.one].children[branch];
    knots_[rest].parent = none;
    attach(edge.one, branch, none);
    if (wasCycle) {
        // The two parts still meet at their far ends, so the rest goes round to the other side.
        int farEnd = rest;
        for (applyReversal(farEnd); knots_[farEnd].children[branch] != none;
             applyReversal(farEnd)) {
            farEnd = knots_[farEnd].children[branch];
        }
        splay(farEnd);
        attach(farEnd, branch, edge.one);
    }
}

/// Recurses only as deep as the balanced tree that it builds.
int Strands::build(std::span<const int> nodes, int parent) {
    if (nodes.empty()) {
        return none;
    }
    context_.poll();
    const std::size_t middle = nodes.size() / 2;
    const int root = nodes[middle];
    knots_[root] = {parent,
                    {build(nodes.first(middle), root), build(nodes.subspan(middle + 1), root)},
                    static_cast<int>(nodes.size())};
    return root;
}

void Strands::attach(int parent, int branch, int child) {
    Knot& knot = knots_[parent];
    knot.children[branch] = child;
    knot.size = 1 + sizeOf(knot.children[0]) + sizeOf(knot.children[1]);
    if (child != none) {
        knots_[child].parent = parent;
    }
}

void Strands::applyReversal(int node) {
    Knot& knot = knots_[node];
    if (std::exchange(knot.isReversed, false)) {
        std::swap(knot.children[0], knot.children[1]);
        for (const int child : knot.children) {
            if (child != none) {
                knots_[child].isReversed = !knots_[child].isReversed;
            }
        }
    }
}

void Strands::rotate(int node) {
    const int parent = knots_[node].parent;
    const int grandparent = knots_[parent].parent;
    const int branch = branchOf(node);
    if (grandparent == none) {
        std::swap(knots_[node].isCycle, knots_[parent].isCycle);
    } else {
        knots_[grandparent].children[branchOf(parent)] = node;
    }
    knots_[node].parent = grandparent;
    attach(parent, branch, knots_[node].children[1 - branch]);
    attach(node, 1 - branch, parent);
}

void Strands::splay(int node) {
    for (int above = node; above != none; above = knots_[above].parent) {
        ancestors_.push_back(above);
    }
    context_.poll(std::ssize(ancestors_));
    for (; !ancestors_.empty(); ancestors_.pop_back()) {
        applyReversal(ancestors_.back());
    }
    for (int parent = knots_[node].parent; parent != none; parent = knots_[node].parent) {
        if (knots_[parent].parent != none) {
            rotate(branchOf(node) == branchOf(parent) ? parent : node);
        }
        rotate(node);
    }
}

/// Also makes the node its tree's root.
int Strands::positionOf(int node) {
    splay(node);
    return sizeOf(knots_[node].children[0]);
}

/// Turns the path whose root is one of its ends, so that nothing lies on this branch of that end.
void Strands::makeOutermost(int end, int branch) {
    knots_[end].isReversed = knots_[end].children[branch] != none;
    applyReversal(end);
}

} // namespace caracole::tour
