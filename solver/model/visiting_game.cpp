#include "solver/model/visiting_game.h"

#include <utility>

namespace caracole {
namespace {

/// What the game remembers of a move that must turn. It is never 0, which stands for no move yet.
int axisOf(Move move) {
    return move.from.row == move.to.row ? 1 : 2;
}

} // namespace

VisitingGame::VisitingGame(const Board& board, const Men& men, RouteRules rules)
    : Game(board, men, {.length = men.walkerOn(board) ? 1 : 0}), first_(men.walkerOn(board)),
      visited_(board.area()) {
    if (first_) {
        visited_[board.index(*first_)] = true;
    }
    if (rules.isUncrossed) {
        line_.emplace(board, rules.piece);
    }
    Terms terms{std::move(rules)};
    for (const auto& [square, number] : terms.clues) {
        terms.squaresOfClues.emplace(number, square);
    }
    terms_ = std::make_shared<const Terms>(std::move(terms));
}

bool VisitingGame::isSolved() const {
    if (terms_->mustClose) {
        return isClosed_;
    }
    return first_ && (!terms_->last || hasMoverOn(*terms_->last)) && !whyTooShort(length());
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
    if (auto why = whyNotNext(first)) {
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
    if (move.from == terms_->last) {
        return phrase("Game", "The route ends on %1.").arg(board().name(move.from));
    }
    if (closes(move) && length() < shortestCycle) {
        return phrase("Game", "A closed route needs at least three squares.");
    }
    if (!closes(move) && visited_[board().index(move.to)]) {
        return phrase("Game", "%1 has been visited already.")
            .arg(board().name(move.to))
            .about({move.to});
    }
    if (auto why = closes(move) ? whyTooShort(length()) : whyNotNext(move.to)) {
        return why;
    }
    return whyClashing(move);
}

std::optional<Message> VisitingGame::whyNotNext(Square square) const {
    const int number = length() + 1;
    if (const auto clue = terms_->squaresOfClues.find(number);
        clue != terms_->squaresOfClues.end() && clue->second != square) {
        return phrase("Game", "Number %1 belongs on %2.")
            .arg(number)
            .arg(board().name(clue->second))
            .about({clue->second});
    }
    if (const auto clue = terms_->clues.find(square);
        clue != terms_->clues.end() && clue->second != number) {
        return phrase("Game", "%1 must be number %2, but the next number is %3.")
            .arg(board().name(square))
            .arg(clue->second)
            .arg(number)
            .about({square});
    }
    return square == terms_->last ? whyTooShort(number) : std::nullopt;
}

std::optional<Message> VisitingGame::whyTooShort(int squares) const {
    const auto clue = terms_->squaresOfClues.upper_bound(squares);
    if (clue == terms_->squaresOfClues.end()) {
        return std::nullopt;
    }
    return phrase("Game", "The route cannot end before it has reached number %1 on %2.")
        .arg(clue->first)
        .arg(board().name(clue->second))
        .about({clue->second});
}

// The grid's cycles are even, so a loop that has turned everywhere else also turns where it closes.
std::optional<Message> VisitingGame::whyClashing(Move move) const {
    if (terms_->mustTurn && memory() == axisOf(move)) {
        return phrase("Loop", "The rook must turn on %1.")
            .arg(board().name(move.from))
            .about({move.from});
    }
    if (const std::optional<Move> met = line_ ? line_->metBy(move) : std::nullopt) {
        return phrase("Game", "That would cross the move from %1 to %2.")
            .arg(board().name(met->from))
            .arg(board().name(met->to))
            .about({met->from, met->to});
    }
    return std::nullopt;
}

void VisitingGame::record(Move move, Ledger& ledger) {
    isClosed_ = closes(move);
    if (!isClosed_) {
        visited_[board().index(move.to)] = true;
        ++ledger.length;
    }
    if (terms_->mustTurn) {
        ledger.memory = axisOf(move);
    }
    if (line_) {
        line_->add(move);
    }
}

void VisitingGame::forget(Move move) {
    visited_[board().index(move.to)] = std::exchange(isClosed_, false);
    if (line_) {
        line_->removeLast();
    }
}

void VisitingGame::describeState(std::vector<std::uint64_t>& words) const {
    constexpr std::size_t wordBits = 64;
    Game::describeState(words);
    words.push_back(terms_->mustClose && first_ ? board().index(*first_) : 0);
    for (std::size_t index = 0; index < visited_.size(); ++index) {
        if (index % wordBits == 0) {
            words.push_back(0);
        }
        words.back() |= std::uint64_t{visited_[index]} << (index % wordBits);
    }
    if (line_) {
        const std::size_t exits = words.size();
        words.resize(exits + visited_.size());
        for (const Move move : line_->moves()) {
            words[exits + board().index(move.from)] = 1 + board().index(move.to);
        }
    }
}

} // namespace caracole
