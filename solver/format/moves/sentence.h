#pragma once

#include "solver/format/lines.h"
#include "solver/format/reading.h"

namespace caracole {

/// Reads moves that stand among words, as in "My best try was Na1-b3-d2.", as `readMoveList` does.
/// Returns false, and changes nothing, for other text. Throws `Doubt` if words part the squares,
/// and these are no legal moves when taken together.
bool readSentence(LineReader lines, Reading& reading, Interpretation& how);

} // namespace caracole
