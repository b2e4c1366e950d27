#pragma once

#include "solver/format/file/entries.h"
#include "solver/puzzles/description.h"

#include <string>

namespace caracole {

/// The `men:` section of a puzzle file.

struct RosterReading {
    Roster roster;
    /// What made the first of its unclear letters so.
    std::optional<InputError> flaw;
};

/// Throws `InputError` on a line that does not begin with one letter.
RosterReading readRoster(const Entry& section, const Casting& casting);

/// Whole lines, or nothing for an empty roster.
std::string writeRoster(const Roster& roster);

} // namespace caracole
