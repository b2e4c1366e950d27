#pragma once

#include "solver/model/game.h"

#include <vector>

namespace caracole {

/// The rules of a route that visits no square twice. Its length counts squares. It begins where
/// the walker stands, or anywhere if it is not on the board.
class VisitingGame : public Game {
public:
    /// The men must have a walker.
    VisitingGame(const Board& board, const Men& men, bool mustClose);

    std::unique_ptr<Game> clone() const override { return std::make_unique<VisitingGame>(*this); }
    bool isSolved() const override { return mustClose_ ? isClosed_ : first_.has_value(); }

    std::optional<Message> startOn(Square first) override;
    void describeState(std::vector<std::uint64_t>& words) const override;

protected:
    std::optional<Message> objection(Move move) const override;
    void record(Move move, Ledger& ledger) override;
    void forget(Move move) override;

    bool closes(Move move) const { return mustClose_ && move.to == first_; }

private:
    bool mustClose_;
    bool isClosed_ = false;
    std::optional<Square> first_;
    std::vector<bool> visited_;
};

} // namespace caracole
