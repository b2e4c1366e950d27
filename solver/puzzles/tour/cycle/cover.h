#pragma once

#include "solver/puzzles/tour/cycle/choices.h"

#include <array>

namespace caracole::tour {

/// A set of edges with at most two at any node, and so a set of paths and cycles. It keeps to some
/// `Choices`. The engines work a cover towards one long cycle.
class Cover {
public:
    Cover(const Graph& graph, const Choices& choices, SearchContext& context);

    const Graph& graph() const { return graph_; }
    const Choices& choices() const { return choices_; }

    /// The number of edges.
    int size() const { return size_; }
    bool has(int edge) const { return isHeld_[edge] != 0; }
    int degree(int node) const { return degrees_[node]; }
    std::span<const Arc> held(int node) const { return {held_[node].data(), degrees_[node]}; }
    bool hasRoom(int node) const { return degree(node) < 2 && choices_.node(node) != State::Out; }
    Vector<int> nodesWithRoom(int side) const;

    /// Takes an edge out, or puts it in where both its nodes have room.
    void flip(int edge);

    /// Follows decisions that were made since the last call.
    void obeyChoices();

    /// Whether an edge may be flipped, and whether a node must keep two edges.
    bool isFree(int edge) const { return choices_.edge(edge) == State::Open && edge != pinned_; }
    bool isRequired(int node) const;

    /// A trial treats one edge as fixed, and records every flip so that they can be taken back.
    void beginTrial(int pinnedEdge);
    /// The edges that differ from before the trial, each once.
    std::span<const int> endTrial();
    /// Flips all these edges, removals first.
    void flipAll(std::span<const int> edges);

private:
    void makeRoomAt(int node);

    const Graph& graph_;
    const Choices& choices_;
    SearchContext& context_;
    int size_ = 0;
    Vector<std::uint8_t> isHeld_;
    Vector<std::uint8_t> degrees_;
    Vector<std::array<Arc, 2>> held_;
    int pinned_ = none;
    Vector<int> journal_;
    Vector<int> additions_;
};

} // namespace caracole::tour
