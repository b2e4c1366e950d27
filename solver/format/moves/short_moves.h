#pragma once

#include "solver/format/lines.h"
#include "solver/format/reading.h"

/// Chess notation that names the man and not its square: "1. Nxc3 2. Rab1 3. bxc3".
namespace caracole {

/// Reads such moves as `readMoveList` does, where their squares alone would not do. Returns false,
/// and changes nothing, for any other puzzle or notation. `sides` says who makes each move, or is
/// empty. Throws `InputError` unless one man is meant each time.
bool readShortMoves(LineReader lines, const std::vector<Side>& sides, Reading& reading);

} // namespace caracole
