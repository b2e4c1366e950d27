#pragma once

#include "solver/format/loose/layout/layout.h"
#include "solver/format/reading.h"

#include <optional>
#include <vector>

/// The last stage of reading a loose grid or FEN: from cells to a puzzle. These throw `InputError`.
namespace caracole::loose {

/// Whether the hints ask for the chessmen as they are, in a type that can have them.
bool keepsChessmen(const Hints& hints, Interpretation::Source source);

/// One grid, a start and its goal, the board after each move, or several routes. Only those last
/// have interpretations of their own, which begin as `how`.
std::vector<Reading> readGrids(const Layout& layout, const Hints& hints, Interpretation& how);

Reading readSymbols(const Layout& layout, const Hints& hints, Interpretation& how);

/// Gives nothing for a grid that is not one of step numbers. With gaps in their count they
/// are clues.
std::optional<Reading> readStepNumbers(const Layout& layout, const Hints& hints,
                                       Interpretation& how);

/// A puzzle on this board whose type and piece suit a route, which becomes its solution.
Puzzle puzzleForRoute(Board board, std::vector<Square> route, const Hints& hints,
                      Interpretation& how);

} // namespace caracole::loose
