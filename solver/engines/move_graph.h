#pragma once

#include "solver/model/board.h"
#include "solver/model/piece.h"
#include "solver/search/context.h"

#include <memory_resource>
#include <span>
#include <vector>

namespace caracole {

/// The moves of a leaper or king as an undirected graph. Nodes are numbered in reading order.
class MoveGraph {
public:
    static constexpr int noNode = -1;

    /// Every square but the holes is a node.
    MoveGraph(const Board& board, const Piece& piece, SearchContext& context);

    int size() const { return static_cast<int>(squares_.size()); }
    Square square(int node) const { return squares_[node]; }
    /// For a square on the board: its node, or `noNode`.
    int node(Square square) const { return nodes_[square.row * columns_ + square.column]; }

    std::span<const int> neighbours(int node) const {
        return {targets_.data() + firstTarget_[node], targets_.data() + firstTarget_[node + 1]};
    }

private:
    int columns_;
    std::pmr::vector<Square> squares_;
    std::pmr::vector<int> nodes_;
    std::pmr::vector<int> firstTarget_;
    std::pmr::vector<int> targets_;
};

} // namespace caracole
