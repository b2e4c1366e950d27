#include "solver/engines/move_graph.h"

namespace caracole {

MoveGraph::MoveGraph(const Board& board, const Piece& piece, SearchContext& context)
    : columns_(board.columns()), squares_(context.memory()),
      nodes_(board.area(), noNode, context.memory()), firstTarget_(context.memory()),
      targets_(context.memory()) {
    squares_.reserve(board.squareCount());
    for (int row = 0; row < board.rows(); ++row) {
        context.poll(board.columns());
        for (Square square{row, 0}; square.column < board.columns(); ++square.column) {
            if (board.at(square) != letter::hole) {
                nodes_[board.index(square)] = size();
                squares_.push_back(square);
            }
        }
    }

    const std::vector<Offset> steps = piece.steps();
    firstTarget_.reserve(squares_.size() + 1);
    targets_.reserve(squares_.size() * steps.size());
    firstTarget_.push_back(0);
    for (const Square from : squares_) {
        context.poll();
        for (const Offset step : steps) {
            if (const Square to = from + step; board.contains(to) && node(to) != noNode) {
                targets_.push_back(node(to));
            }
        }
        firstTarget_.push_back(static_cast<int>(targets_.size()));
    }
}

} // namespace caracole
