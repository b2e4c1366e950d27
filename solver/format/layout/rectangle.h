#pragma once

#include "solver/format/cells/rows.h"
#include "solver/format/reading.h"

namespace caracole::loose {

bool isBlank(const Row& row);
bool hasEmptyMarks(const Rows& grid);
/// Takes a rectangle.
bool hasBlankEdge(const Rows& grid);
bool explainsBlanks(const Hints& hints);

/// Drops a spreadsheet's blank rows and columns around a grid that marks its empty squares.
void trimBlankMargins(Rows& grid);

/// Gives every row the same width, where the gaps can be accounted for. Throws `InputError` if
/// they cannot, or if the grid is too large.
void squareOff(Rows& grid, Ruling ruling, const Hints& hints, Interpretation& how);

} // namespace caracole::loose
