#pragma once

#include "solver/format/reading.h"

#include <string_view>

namespace caracole {

/// Reads a loose grid, grids of step numbers, a list of moves, or a grid with moves below it.
/// Throws `InputError` if it is none of these.
std::vector<Reading> readLoose(std::string_view text, const Hints& hints);

} // namespace caracole
