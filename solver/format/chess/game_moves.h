#pragma once

#include "solver/format/chess/movetext.h"
#include "solver/format/reading.h"

namespace caracole {

/// Makes a game's moves the solution of its position, unless one side answers the other there or
/// they cannot be read. A remark says which. `placement` is the first field of the FEN.
void readGameMoves(const Movetext& moves, std::string_view placement, Reading& reading,
                   Interpretation& how);

/// The remark on moves that follow a position, but are not its solution.
Message skippedMoves(const InputError& why);

} // namespace caracole
