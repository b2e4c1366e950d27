#pragma once

#include "solver/format/loose/layout/layout.h"

/// What stands around a grid, has no words, and is no part of it.
namespace caracole::loose {

/// Whether the filled cells count up from the first, or down to it, once or twice over.
bool isSequence(std::vector<Cell> labels);

/// The two sides in a line such as "8", "4 3" or "4x3", if one of them is this width.
std::optional<std::pair<int, int>> sizeGivenBy(const Row& row, int width);

/// Drops lines such as "+-----+", and one above the grid that only gives its number or size.
void dropDecoration(Rows& rows);
/// Drops lines such as "a b c", and returns whether there were any.
bool dropFileLabels(Rows& rows);
/// Drops the numbers or letters beside each grid.
void dropRankLabels(Layout& layout, bool hadFileLabels);
/// Drops a spreadsheet's blank rows and columns around a grid that marks its empty squares.
void dropBlankMargins(Rows& grid);

} // namespace caracole::loose
