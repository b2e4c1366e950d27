#pragma once

#include "solver/model/men.h"
#include "solver/model/solution.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace caracole {

/// The first illegal step of a solution.
struct Foul {
    /// The move's number, from 1, or 0 for a route's first square.
    int step = 0;
    Message why;
};

/// What the rules keep count of, beside the board.
struct Ledger {
    /// What the puzzle counts, so far: moves, plays or squares.
    int length = 0;
    /// Whatever else later moves depend on, such as whose turn it is.
    int memory = 0;
};

/// All that it takes to undo a move.
struct Change {
    Move move;
    /// What stood where it landed.
    char taken = letter::empty;
    Ledger before;
};

/// A puzzle being played: the one statement of its rules. A file's moves and every search result
/// pass through `play`. The specialised engines keep their own state and share no code with it.
class Game {
public:
    virtual ~Game() = default;
    Game& operator=(const Game&) = delete;

    virtual std::unique_ptr<Game> clone() const = 0;
    virtual bool isSolved() const = 0;
    int length() const { return ledger_.length; }
    const Board& board() const { return board_; }
    const Men& men() const { return men_; }
    const Man& manOn(Square square) const { return men_[board_.at(square)]; }
    bool hasMoverOn(Square square) const {
        return board_.contains(square) && men_.is(board_.at(square), Role::Mover);
    }

    /// Each of these returns why it is illegal, and then changes nothing.
    virtual std::optional<Message> startOn(Square first);
    std::optional<Message> play(Move move);

    /// Plays a solution from the start, up to its first illegal step.
    std::optional<Foul> replay(const Solution& solution);

    std::vector<Move> legalMoves() const;
    /// Where the rules forbid attacks: one that would stand after this move, as a move from the
    /// attacker to its victim. The move must follow a mover's rays.
    virtual std::optional<Move> threatAfter(Move /*move*/) const { return std::nullopt; }

    /// For a move that is known to be legal.
    Change make(Move move);
    /// Undoes the latest move that still stands.
    void takeBack(const Change& change);

    /// Appends all that the rest of the game depends on, but for the length. It takes the same
    /// number of words in every position.
    virtual void describeState(std::vector<std::uint64_t>& words) const;

protected:
    Game(Board board, Men men, Ledger ledger = {});
    Game(const Game&) = default;

    /// The puzzle's own rules, for a move along a mover's rays that lands on no obstacle.
    virtual std::optional<Message> objection(Move move) const = 0;
    /// Called for a legal move, before the board shows it. By default it counts the move.
    virtual void record(Move /*move*/, Ledger& ledger) { ++ledger.length; }
    /// Undoes what `record` did to anything but the ledger, once the board is as it was.
    virtual void forget(Move /*move*/) {}

    int memory() const { return ledger_.memory; }
    /// Puts the walker on a first square that the player chose.
    void enter(Square first, Ledger ledger);
    std::optional<Message> whyMissing(Square square) const;
    std::optional<Message> whyBlocked(Square square) const;
    /// The objection to landing on a man that cannot be taken.
    Message occupied(Square square) const;
    /// The objection to a move that leaves this threat standing.
    Message threatened(Move threat, const Man& attacker) const;

private:
    std::optional<Message> whyIllegal(Move move) const;
    bool canReach(Move move) const;

    Board board_;
    Men men_;
    Ledger ledger_;
};

} // namespace caracole
