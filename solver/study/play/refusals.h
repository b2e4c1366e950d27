#pragma once

#include "solver/study/play/attempt.h"

namespace caracole {

/// The rule of a piece, in one sentence.
Message howItMoves(Piece piece);

/// The rules' objection to a move, and a leaper's rule where the move has the wrong shape.
Message explainRefusal(const Message& objection, Move move, const Man& man);

/// For a piece with no legal move: the rules' own objection, if it is the same to every move.
Message whyStuck(const Attempt& attempt, Square from);

} // namespace caracole
