#pragma once

#include "solver/model/game.h"
#include "solver/model/puzzle.h"
#include "solver/puzzles/description.h"

#include <memory>
#include <optional>
#include <vector>

namespace caracole {

/// A step is the number of moves made. This one comes before a free first square is chosen, and
/// stands for the puzzle as a whole.
constexpr int beforeFirstSquare = -1;

/// The first moves of a solution, up to a step.
Solution beginningOf(const Solution& line, int step);

/// A person's line of moves on a puzzle with no problems, and the step of it at which they stand.
/// The moves are always legal. A route begins on the clue 1, where there is one.
class Attempt {
public:
    explicit Attempt(const Puzzle& puzzle);

    const Game& game() const { return *game_; }
    /// Its `first` is set whenever a route's piece is on the board.
    const Solution& played() const { return played_; }
    int step() const;
    /// Whether the player has picked the first square, which the puzzle left open.
    bool choseFirstSquare() const;
    /// The clue with the smallest number that the route has not reached.
    std::optional<Clues::value_type> nextClue() const;
    /// The moves played, and after them those that were taken back or are still to be shown.
    Solution line() const;
    int lastStep() const { return step() + static_cast<int>(ahead_.size()); }

    /// Whether there is nothing more to play for: it is solved and cannot get better, or stuck.
    bool isOver() const;
    bool isFinished() const { return game_->isSolved() && isOver(); }
    const std::vector<Move>& legalMoves() const;

    /// Each of these returns why it is illegal, and then changes nothing.
    std::optional<Message> startOn(Square first);
    std::optional<Message> play(Move move);

    /// Starts again, and plays these moves up to the first illegal one.
    std::optional<Foul> replay(Solution moves);
    /// Goes to another step of the line. A first square stays.
    void seek(int step);
    /// Takes up a legal line that begins with the moves played, and makes none of its moves.
    void follow(const Solution& line);

private:
    Objective objective_;
    Clues clues_;
    std::unique_ptr<const Game> start_;
    std::unique_ptr<Game> game_;
    Solution played_;
    /// The rest of the line, with its next move last.
    std::vector<Move> ahead_;
    mutable std::optional<std::vector<Move>> legalMoves_;
};

} // namespace caracole
