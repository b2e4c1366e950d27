#pragma once

#include "solver/format/layout/layout.h"

#include <span>

/// The readers of text that does not describe itself only propose. Here it is decided whether a
/// proposal stands. These raise doubts, and leave the reading as it is.
namespace caracole::loose {

/// Holds the grids against all the rows of the text. What they leave out must be no part of a
/// board, and is named in a remark. What they take in must be one for certain.
void accountForText(const Sheet& sheet, const Layout& layout, const Hints& hints,
                    Interpretation& how);

/// Holds a guessed puzzle against what people would ask: there must be something to do, and no
/// other way to cut the board may be as plausible.
void weighPuzzle(const Reading& reading, const Hints& hints, Interpretation& how);

} // namespace caracole::loose
