#pragma once

#include "solver/format/entries.h"
#include "solver/puzzles/description.h"

#include <string>

namespace caracole {

/// The `men:` section of a puzzle file.

/// Throws `InputError` on a line that defines no letter, or one that this type cannot have.
Roster readRoster(const Entry& section, const Casting& casting);
/// Whole lines, or nothing for an empty roster.
std::string writeRoster(const Roster& roster);

} // namespace caracole
