#pragma once

#include "solver/study/play/coach.h"

#include <vector>

namespace caracole {

/// A standing in words.
struct Remarks {
    Message headline;
    std::vector<Message> details{};
};

/// On a position that the player will go on from, or is stuck in. It keeps the optimum secret.
Remarks remarksOnPosition(const Puzzle& puzzle, const Attempt& attempt, const Standing& standing);

/// On a whole solution of this length.
Remarks remarksOnSolution(const Puzzle& puzzle, int length, const Standing& standing);

/// What is proved of every finish from a position. Empty if that is nothing, or there is none.
Message outlookText(const Puzzle& puzzle, const Outcome& position);

/// Whether the puzzle has a limit that every finish from this position is proved to pass.
bool passesLimit(const Puzzle& puzzle, const Outcome& position);

/// Whether a whole solution of this length is proved optimal.
inline bool earnsFullMarks(int length, const Standing& standing) {
    return standing.whole.bound == length;
}

/// Where the line left the best routes.
Message slipText(const Puzzle& puzzle, const Solution& line, int slip);

} // namespace caracole
