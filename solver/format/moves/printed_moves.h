#pragma once

#include "solver/format/moves/coordinates.h"

namespace caracole {

/// A text that is nothing but moves, in a form that a grid's reader would take for rows: pairs of
/// coordinates, PGN movetext or a sentence. Gives nothing for any other text.
std::optional<Reading> readPrintedMoves(std::string_view text, const Hints& hints,
                                        Expecting expecting);

} // namespace caracole
