#pragma once

#include "solver/model/board.h"
#include "solver/model/piece.h"
#include "solver/model/solution.h"

#include <optional>
#include <span>
#include <vector>

namespace caracole {

/// Whether two different moves, drawn as straight lines between centres, share a point other than a
/// square on which both end.
bool meet(Move one, Move other);

/// The moves of a leaper's or a king's route, kept so that a crossing is found without looking at
/// them all. No two leave the same square.
class DrawnLine {
public:
    DrawnLine(const Board& board, const Piece& piece);

    void add(Move move);
    void removeLast();
    std::span<const Move> moves() const { return moves_; }
    /// One of its moves that a new one would meet.
    std::optional<Move> metBy(Move move) const;

private:
    static constexpr int noMove = -1;

    int& leaving(Square square) { return leaving_[square.row * columns_ + square.column]; }

    int rows_;
    int columns_;
    int reach_;
    std::vector<Move> moves_;
    /// For each square, the move that leaves it.
    std::vector<int> leaving_;
};

} // namespace caracole
