#include "solver/model/visiting_game.h"

#include <utility>

namespace caracole {

VisitingGame::VisitingGame(const Board& board, const Men& men, bool mustClose)
    : Game(board, men, {.length = men.walkerOn(board) ? 1 : 0}), mustClose_(mustClose),
      first_(men.walkerOn(board)), visited_(board.area()) {
    if (first_) {
        visited_[board.index(*first_)] = true;
    }
}

std::optional<Message> VisitingGame::startOn(Square first) {
    if (first_) {
        return Game::startOn(first);
    }
    if (auto why = whyMissing(first)) {
        return why;
    }
    if (auto why = whyBlocked(first)) {
        return why;
    }
    first_ = first;
    visited_[board().index(first)] = true;
    enter(first, {.length = 1});
    return std::nullopt;
}

std::optional<Message> VisitingGame::objection(Move move) const {
    constexpr int shortestCycle = 3;
    if (isClosed_) {
        return phrase("Game", "The route is already closed.");
    }
    if (closes(move)) {
        if (length() < shortestCycle) {
            return phrase("Game", "A closed route needs at least three squares.");
        }
    } else if (visited_[board().index(move.to)]) {
        return phrase("Game", "%1 has been visited already.")
            .arg(board().name(move.to))
            .about({move.to});
    }
    return std::nullopt;
}

void VisitingGame::record(Move move, Ledger& ledger) {
    isClosed_ = closes(move);
    if (!isClosed_) {
        visited_[board().index(move.to)] = true;
        ++ledger.length;
    }
}

void VisitingGame::forget(Move move) {
    visited_[board().index(move.to)] = std::exchange(isClosed_, false);
}

void VisitingGame::describeState(std::vector<std::uint64_t>& words) const {
    constexpr std::size_t wordBits = 64;
    Game::describeState(words);
    words.push_back(mustClose_ && first_ ? board().index(*first_) : 0);
    for (std::size_t index = 0; index < visited_.size(); ++index) {
        if (index % wordBits == 0) {
            words.push_back(0);
        }
        words.back() |= std::uint64_t{visited_[index]} << (index % wordBits);
    }
}

} // namespace caracole
