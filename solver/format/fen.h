#pragma once

#include "solver/format/reading.h"

#include <string_view>
#include <vector>

/// FEN for boards of any size: alone, one a line, in PGN tags or in a link.
namespace caracole {

bool looksLikeFen(std::string_view text);

/// Throws `InputError` if a position is malformed.
std::vector<Reading> readFen(std::string_view text, const Hints& hints);

} // namespace caracole
