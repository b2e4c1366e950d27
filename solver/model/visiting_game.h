#pragma once

#include "solver/model/game.h"
#include "solver/model/route_rules.h"

#include <map>
#include <memory>
#include <vector>

namespace caracole {

/// The rules of a route that visits no square twice. Its length counts squares. It begins where
/// the walker stands, or anywhere if it is not on the board.
class VisitingGame final : public Game {
public:
    /// The men must have a walker, and no two clues the same number.
    VisitingGame(const Board& board, const Men& men, RouteRules rules);

    std::unique_ptr<Game> clone() const override { return std::make_unique<VisitingGame>(*this); }
    bool isSolved() const override;
    std::optional<Message> startOn(Square first) override;
    void describeState(std::vector<std::uint64_t>& words) const override;

private:
    /// What never changes, and so is shared by the clones.
    struct Terms : RouteRules {
        std::map<int, Square> squaresOfClues{};
    };

    std::optional<Message> objection(Move move) const override;
    void record(Move move, Ledger& ledger) override;
    void forget(Move move) override;
    bool closes(Move move) const { return terms_->mustClose && move.to == first_; }
    /// The objection of the clues and the last square to visiting this square next.
    std::optional<Message> whyNotNext(Square square) const;
    /// The objection to a route that ends with so many squares.
    std::optional<Message> whyTooShort(int squares) const;
    std::optional<Message> whyClashing(Move move) const;

    std::shared_ptr<const Terms> terms_;
    bool isClosed_ = false;
    std::optional<Square> first_;
    std::vector<bool> visited_;
    /// Only for an uncrossed route.
    std::optional<DrawnLine> line_;
};

} // namespace caracole
