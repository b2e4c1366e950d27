#pragma once

#include "app/render/scene.h"
#include "solver/model/message.h"

#include <optional>
#include <vector>

namespace caracole {

/// Two nodes, the lower number first.
struct GraphEdge {
    int first = 0;
    int second = 0;

    friend auto operator<=>(const GraphEdge&, const GraphEdge&) = default;
};

/// A board as a graph: a node for each square, and an edge between two that are one move apart.
/// It is the same after every move of a puzzle: only holes and blockers shape it, and where every
/// move takes, the squares on which men start.
struct SquareGraph {
    /// Beyond these a drawing shows nothing but ink.
    static constexpr int mostNodes = 400;
    static constexpr int mostEdges = 2000;

    /// In reading order.
    std::vector<Square> squares;
    /// Sorted.
    std::vector<GraphEdge> edges;

    /// The moves of one of the pieces on the board, or else of them all. Nothing if the graph would
    /// pass either limit.
    static std::optional<SquareGraph> of(const Scene& scene, const std::optional<Piece>& only = {});
    /// What to say when `of` gives nothing.
    static Message whyTooLarge();

    int size() const { return static_cast<int>(squares.size()); }
    std::optional<int> nodeOf(Square square) const;
    std::vector<int> neighboursOf(int node) const;
    bool joins(Square one, Square other) const;

    friend bool operator==(const SquareGraph&, const SquareGraph&) = default;
};

} // namespace caracole
