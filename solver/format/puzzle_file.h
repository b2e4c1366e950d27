#pragma once

#include "solver/format/reading.h"

#include <string>
#include <string_view>

/// The `.puzzle` format, described in docs/files.md. Its reader and writer are in `file/`.
namespace caracole {

constexpr int latestFileVersion = 2;

/// The key of the first thing in a puzzle that version 1 has no place for, if there is any.
std::optional<std::string> keyOfVersion2(const Puzzle& puzzle);

bool isPuzzleFile(std::string_view text);

/// Throws `InputError` if the text is malformed. With chessmen `Everywhere`, it is read as if it
/// had the line "men: chess".
Reading readPuzzleFile(std::string_view text, Chessmen chessmen = Chessmen::Nowhere,
                       int linesBefore = 0);

/// The first puzzle of a book bears its title.
std::string writePuzzleFile(const Puzzle& puzzle, std::string_view bookTitle = {});

} // namespace caracole
