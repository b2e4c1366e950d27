#pragma once

#include "solver/format/cells/rows.h"

/// Telling a start from its goal. The `take` functions move the second grid out of the first, and
/// return nothing if there is only one.
namespace caracole::loose {

/// Removes words and arrows that stand between two grids, so that every row is just their two
/// halves. Returns whether there were any.
bool dropWordsBetween(Sheet& sheet);

/// Whether an arrow between two grids leads from the right one to the left one.
bool hasArrowToLeft(const Rows& rows);
/// Whether each symbol always has the same counterpart, as when two colours change places.
bool isRecolouring(const Rows& one, const Rows& other);

Rows takeRightHalf(Rows& grid);
/// Looks for a wide space, or blank columns, down the middle. `isAnnounced` is for a heading such
/// as "Start  Goal".
Rows takeGridBeside(Rows& grid, Ruling ruling, bool isAnnounced);
/// Cuts a copy at its widest runs of blank lines, if that gives grids of one puzzle. Otherwise
/// nothing.
std::vector<Rows> partAtBlankLines(const Rows& grid);

InputError tooManyGrids(const Row& surplus);

} // namespace caracole::loose
