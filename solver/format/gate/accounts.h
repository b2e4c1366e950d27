#pragma once

#include "solver/format/layout/layout.h"

/// What the gate requires of the layout that it has picked.
namespace caracole::loose {

/// Gives every row the same width, where the gaps can be accounted for. Throws `InputError` if
/// they cannot.
void accountForGaps(Rows& grid, Ruling ruling, const Hints& hints, Interpretation& how);

/// Holds the grids against all the rows of the text. What they leave out must be no part of a
/// board, and is named in a remark. What they take in must be one for certain.
void accountForText(const Sheet& sheet, const Layout& layout, const Hints& hints,
                    Interpretation& how);

} // namespace caracole::loose
