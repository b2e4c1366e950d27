#pragma once

#include "solver/format/cells/rows.h"
#include "solver/format/reading.h"

/// What stands around a grid and is no part of it.
namespace caracole::loose {

bool hasWording(const Row& row);
/// The commonest width of the rows that have no words, or 0.
int usualWidth(const Rows& rows);

/// Drops lines such as "+-----+", and one above the grid that only gives its number or size.
void dropDecoration(Rows& rows);

std::vector<Cell> filledCells(const Row& row);
/// Whether the labels count up from the first, or down to it, once or twice over.
bool isSequence(std::vector<Cell> labels);

/// Drops lines such as "a b c", and returns whether there were any.
bool dropFileLabels(Rows& rows);
/// Drops the numbers or letters beside one grid.
void dropRankLabels(Rows& grid, bool hadFileLabels, Interpretation& how);

Message skippedLine(const Line& line);

} // namespace caracole::loose
