#pragma once

#include "solver/study/play/attempt.h"
#include "solver/study/play/coach.h"

#include <optional>
#include <vector>

namespace caracole {

/// One grade of help. Each tells more than the one before.
struct Hint {
    enum class Grade {
        Piece, ///< which piece to move, or for a lone piece what to take or reach next
        Move,
        Rest,
    };

    Grade grade = Grade::Piece;
    /// Its squares are the ones to point at.
    Message text;
    std::optional<Move> move{};
};

/// The hints for an attempt that is not over, mildest first. `finish` is the solution that they
/// lead along, and begins with the attempt's moves.
std::vector<Hint> hintsAlong(const Solution& finish, const Attempt& attempt);

/// The rule of a piece, with a sentence for each of its parts.
Message howItMoves(const Piece& piece);

/// The rules' objection to a move, and a leaper's rule where the move has the wrong shape.
Message explainRefusal(const Message& objection, Move move, const Man& man);

/// The attack that an objection to this move speaks of, from the attacker to its victim.
std::optional<Move> threatBehind(const Message& objection, Move move, const Game& game);

/// For a piece with no legal move: the rules' own objection, if it is the same to every move.
Message whyStuck(const Attempt& attempt, Square from);

} // namespace caracole
