#pragma once

#include "solver/study/play/coach.h"

#include <optional>
#include <vector>

namespace caracole {

/// One grade of help. Each tells more than the one before.
struct Hint {
    enum class Grade {
        Piece, ///< which piece to move, or for a lone piece which one to take next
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

} // namespace caracole
