#include "solver/puzzles/tour/cycle/cover.h"

#include <cassert>

namespace caracole::tour {

Cover::Cover(const Graph& graph, const Choices& choices, SearchContext& context)
    : graph_(graph), choices_(choices), context_(context),
      isHeld_(graph.edgeCount(), context.memory()), degrees_(graph.size(), context.memory()),
      held_(graph.size(), context.memory()), journal_(context.memory()),
      additions_(context.memory()) {}

Vector<int> Cover::nodesWithRoom(int side) const {
    Vector<int> nodes(context_.memory());
    context_.poll(graph_.size() / 8);
    for (int node = 0; node < graph_.size(); ++node) {
        if (hasRoom(node) && graph_.side(node) == side) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

void Cover::flip(int edge) {
    const bool isRemoval = has(edge);
    const Edge ends = graph_.ends(edge);
    for (const int node : {ends.one, ends.other}) {
        std::array<Arc, 2>& slots = held_[node];
        if (isRemoval) {
            --degrees_[node];
            slots[0] = slots[slots[0].edge == edge ? 1 : 0];
        } else {
            assert(degree(node) < 2);
            slots[degrees_[node]++] = {ends.opposite(node), edge};
        }
    }
    isHeld_[edge] = isRemoval ? 0 : 1;
    size_ += isRemoval ? -1 : 1;
    if (pinned_ != none) {
        journal_.push_back(edge);
    }
}

void Cover::obeyChoices() {
    context_.poll(graph_.edgeCount() / 8);
    for (int edge = 0; edge < graph_.edgeCount(); ++edge) {
        if (choices_.edge(edge) != (has(edge) ? State::Out : State::In)) {
            continue;
        }
        if (!has(edge)) {
            makeRoomAt(graph_.ends(edge).one);
            makeRoomAt(graph_.ends(edge).other);
        }
        flip(edge);
    }
}

void Cover::makeRoomAt(int node) {
    if (degree(node) == 2) {
        const std::array<Arc, 2> slots = held_[node];
        flip(slots[choices_.edge(slots[0].edge) == State::In ? 1 : 0].edge);
    }
}

bool Cover::isRequired(int node) const {
    return choices_.node(node) == State::In ||
           (pinned_ != none &&
            (graph_.ends(pinned_).one == node || graph_.ends(pinned_).other == node));
}

void Cover::beginTrial(int pinnedEdge) {
    pinned_ = pinnedEdge;
    journal_.clear();
}

std::span<const int> Cover::endTrial() {
    pinned_ = none;
    std::ranges::sort(journal_);
    std::size_t kept = 0;
    for (const int edge : journal_) {
        if (kept > 0 && journal_[kept - 1] == edge) {
            --kept;
        } else {
            journal_[kept++] = edge;
        }
    }
    return {journal_.data(), kept};
}

void Cover::flipAll(std::span<const int> edges) {
    additions_.clear();
    for (const int edge : edges) {
        if (has(edge)) {
            flip(edge);
        } else {
            additions_.push_back(edge);
        }
    }
    for (const int edge : additions_) {
        flip(edge);
    }
}

} // namespace caracole::tour
