#include "solver/model/drawn_line.h"

#include <algorithm>
#include <utility>

namespace caracole {
namespace {

/// 1 or -1 for the two sides of a move's line, and 0 on it.
int sideOfLine(Move move, Square square) {
    const Offset along = move.to - move.from;
    const Offset aside = square - move.from;
    const int turn = along.rows * aside.columns - along.columns * aside.rows;
    return turn == 0 ? 0 : turn > 0 ? 1 : -1;
}

bool passesOver(Move move, Square square) {
    return std::min(move.from, move.to) < square && square < std::max(move.from, move.to) &&
           sideOfLine(move, square) == 0;
}

bool separatesEnds(Move line, Move move) {
    return sideOfLine(line, move.from) * sideOfLine(line, move.to) < 0;
}

} // namespace

bool meet(Move one, Move other) {
    return (separatesEnds(one, other) && separatesEnds(other, one)) ||
           passesOver(one, other.from) || passesOver(one, other.to) ||
           passesOver(other, one.from) || passesOver(other, one.to);
}

DrawnLine::DrawnLine(const Board& board, const Piece& piece)
    : rows_(board.rows()), columns_(board.columns()), reach_(piece.reach()),
      leaving_(board.area(), noMove) {}

void DrawnLine::add(Move move) {
    leaving(move.from) = static_cast<int>(moves_.size());
    moves_.push_back(move);
}

void DrawnLine::removeLast() {
    leaving(moves_.back().from) = noMove;
    moves_.pop_back();
}

std::optional<Move> DrawnLine::metBy(Move move) const {
    const int top = std::max(0, std::min(move.from.row, move.to.row) - reach_);
    const int left = std::max(0, std::min(move.from.column, move.to.column) - reach_);
    const int bottom = std::min(rows_ - 1, std::max(move.from.row, move.to.row) + reach_);
    const int right = std::min(columns_ - 1, std::max(move.from.column, move.to.column) + reach_);
    if (std::ssize(moves_) < (bottom - top) * (right - left)) {
        const auto met = std::ranges::find_if(moves_, [&](Move old) { return meet(old, move); });
        return met == moves_.end() ? std::nullopt : std::optional(*met);
    }
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            if (const int old = leaving_[row * columns_ + column];
                old != noMove && meet(moves_[old], move)) {
                return moves_[old];
            }
        }
    }
    return std::nullopt;
}

} // namespace caracole
