#pragma once

#include "solver/format/lines.h"
#include "solver/format/reading.h"

/// Chess notation that names the man and not its square: "1. Nxc3 2. Rab1 3. bxc3".
namespace caracole {

/// Reads such moves as `readMoveList` does, where several chessmen move. Returns false, and changes
/// nothing, for any other puzzle or notation. Throws `InputError` unless one man is meant each
/// time.
bool readShortMoves(LineReader lines, Reading& reading);

} // namespace caracole
