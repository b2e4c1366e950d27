#pragma once

#include "solver/format/reading.h"

#include <string>
#include <string_view>

/// The `.puzzle` format, described in docs/files.md.
namespace caracole {

constexpr int puzzleFileVersion = 1;

bool isPuzzleFile(std::string_view text);

/// Throws `InputError` if the text is malformed.
Reading readPuzzleFile(std::string_view text);

std::string writePuzzleFile(const Puzzle& puzzle);

} // namespace caracole
