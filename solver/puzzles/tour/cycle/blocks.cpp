// The depth-first search of Hopcroft and Tarjan (1973), on a stack of its own.

#include "solver/puzzles/tour/cycle/blocks.h"

namespace caracole::tour {

Blocks::Blocks(const Graph& graph, SearchContext& context)
    : graph_(graph), context_(context), visits_(graph.size(), context.memory()),
      frames_(context.memory()), unassigned_(context.memory()), tops_(context.memory()),
      members_(context.memory()), starts_(1, 0, context.memory()) {
    frames_.reserve(graph.size());
    unassigned_.reserve(graph.size());
    members_.reserve(graph.size());
}

Blocks::Blocks(const Graph& graph, const Choices& choices, bool withFixedEdges,
               SearchContext& context)
    : Blocks(graph, context) {
    choices_ = &choices;
    withFixedEdges_ = withFixedEdges;
}

bool Blocks::counts(int edge) const {
    return choices_ == nullptr || choices_->edge(edge) == State::Open ||
           (withFixedEdges_ && choices_->edge(edge) == State::In);
}

void Blocks::addFrom(int root) {
    if (hasReached(root)) {
        return;
    }
    enter(root);
    while (!frames_.empty()) {
        Frame& frame = frames_.back();
        const std::span<const Arc> arcs = graph_.arcs(frame.node);
        int child = none;
        while (child == none && frame.nextArc < std::ssize(arcs)) {
            const Arc arc = arcs[frame.nextArc++];
            if (!counts(arc.edge)) {
                continue;
            }
            if (hasReached(arc.to)) {
                frame.lowest = std::min(frame.lowest, visits_[arc.to].number);
            } else {
                child = arc.to;
            }
        }
        if (child == none) {
            leave();
        } else {
            enter(child);
        }
    }
    unassigned_.clear();
}

void Blocks::forgetFrom(int firstBlock) {
    visits_[tops_.back()] = {};
    for (; std::ssize(members_) > starts_[firstBlock]; members_.pop_back()) {
        context_.poll();
        visits_[members_.back()] = {};
    }
    tops_.resize(firstBlock);
    starts_.resize(firstBlock + 1);
}

void Blocks::sortMembers() {
    Vector<int> placed(count(), context_.memory());
    for (int node = 0; node < graph_.size(); ++node) {
        context_.poll();
        if (const int block = of(node); block != none) {
            members_[starts_[block] + placed[block]] = node;
            visits_[node].number = ++placed[block];
        }
    }
}

void Blocks::enter(int node) {
    context_.poll(2);
    visits_[node].number = ++visitCount_;
    frames_.push_back({node, 0, visitCount_});
    unassigned_.push_back(node);
}

void Blocks::leave() {
    context_.poll();
    const Frame child = frames_.back();
    frames_.pop_back();
    if (frames_.empty()) {
        return;
    }
    Frame& parent = frames_.back();
    parent.lowest = std::min(parent.lowest, child.lowest);
    if (child.lowest < visits_[parent.node].number) {
        return;
    }
    do {
        visits_[unassigned_.back()].block = count();
        members_.push_back(unassigned_.back());
        unassigned_.pop_back();
    } while (members_.back() != child.node);
    tops_.push_back(parent.node);
    starts_.push_back(static_cast<int>(members_.size()));
}

} // namespace caracole::tour
