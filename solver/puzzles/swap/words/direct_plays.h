#pragma once

#include "solver/puzzles/swap/words/word_board.h"

namespace caracole::swapping::words {

/// Whether each piece out of place might reach the end in a single play, while the others stay.
/// If not, there is a play to spare in every solution.
///
/// Such plays never empty more targets than are empty now, the *gaps*. So a play ends on one gap
/// and passes at most the others, and never a piece in place. Each piece needs a target of its own
/// within that reach, and each target must be freed by a chain of such plays from a gap.
bool mayFinishDirectly(const WordBoard& board, const Position& position, End end);

} // namespace caracole::swapping::words
