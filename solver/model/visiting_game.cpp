#include "solver/model/visiting_game.h"

namespace caracole {

VisitingGame::VisitingGame(const Board& board, Piece piece, bool mustClose)
    : Game(board, piece), mustClose_(mustClose), first_(board.findFirst(letter::runner)),
      visited_(board.area()) {
    if (first_) {
        visit(*first_);
    }
}

std::optional<Message> VisitingGame::startOn(Square first) {
    if (first_) {
        return Game::startOn(first);
    }
    if (auto why = whyMissing(first)) {
        return why;
    }
    first_ = first;
    put(first, letter::runner);
    visit(first);
    return std::nullopt;
}

std::optional<Message> VisitingGame::objection(Move move) const {
    constexpr int shortestCycle = 3;
    if (isClosed_) {
        return phrase("Game", "The route is already closed.");
    }
    if (closes(move)) {
        if (visitCount_ < shortestCycle) {
            return phrase("Game", "A closed route needs at least three squares.");
        }
    } else if (visited_[board().index(move.to)]) {
        return phrase("Game", "%1 has been visited already.")
            .arg(board().name(move.to))
            .about({move.to});
    }
    return std::nullopt;
}

void VisitingGame::record(Move move) {
    if (closes(move)) {
        isClosed_ = true;
    } else {
        visit(move.to);
    }
}

void VisitingGame::visit(Square square) {
    visited_[board().index(square)] = true;
    ++visitCount_;
}

} // namespace caracole
