#pragma once

#include "solver/model/board.h"
#include "solver/model/message.h"
#include "solver/model/piece.h"
#include "solver/model/solution.h"

#include <functional>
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

/// A puzzle being played: the one statement of its rules. A file's moves and every search result
/// pass through `play`. The searches keep their own state and share no code with it.
class Game {
public:
    virtual ~Game() = default;
    Game& operator=(const Game&) = delete;

    virtual std::unique_ptr<Game> clone() const = 0;
    virtual bool isSolved() const = 0;
    /// What the puzzle counts, so far: moves, plays or squares.
    virtual int length() const = 0;

    const Board& board() const { return board_; }

    /// Each of these returns why it is illegal, and then changes nothing.
    virtual std::optional<Message> startOn(Square first);
    std::optional<Message> play(Move move);

    /// Plays a solution from the start, up to its first illegal step.
    std::optional<Foul> replay(const Solution& solution);

    std::vector<Move> legalMoves() const;

protected:
    Game(Board board, Piece piece);
    Game(const Game&) = default;

    /// Whether this letter is a piece that the player moves.
    virtual bool isMovable(char content) const { return content == letter::runner; }
    /// The puzzle's own rules, for a move that the piece could otherwise make.
    virtual std::optional<Message> objection(Move move) const = 0;
    /// Called for a legal move, before the board shows it.
    virtual void record(Move move) = 0;

    void put(Square square, char content) { board_.set(square, content); }
    std::optional<Message> whyMissing(Square square) const;

    /// The squares one move away, where `contentOf` tells what stands on each. An occupied one is
    /// included, and ends a slider's line.
    std::vector<Square> reach(Square from, const std::function<char(Square)>& contentOf) const;

private:
    std::optional<Message> whyIllegal(Move move) const;
    bool canReach(Move move) const;

    Board board_;
    bool slides_;
    std::vector<Offset> steps_;
};

} // namespace caracole
