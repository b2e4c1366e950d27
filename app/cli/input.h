#pragma once

#include "solver/format/reading.h"

#include <QString>

#include <optional>
#include <string_view>
#include <vector>

namespace caracole::cli {

using Reader = std::vector<Reading> (*)(std::string_view text);

/// Reads a file, or standard input for "-". If that fails it says why, and returns nothing.
std::optional<std::vector<Reading>> readInput(const QString& path, Reader reader);

/// Writes "FILE:LINE:COLUMN: cause" to standard error.
void complainAbout(const QString& path, const InputError& error);

} // namespace caracole::cli
