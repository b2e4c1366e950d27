#pragma once

#include "solver/format/file/entries.h"
#include "solver/puzzles/description.h"

#include <map>
#include <string>
#include <vector>

namespace caracole {

/// The lines of one puzzle, sorted by their keys. No value has been looked at but the version.
struct FileKeys {
    /// Each key but `note`.
    std::map<std::string, Entry> entries;
    std::vector<std::string> notes;
    /// As in `Puzzle`.
    std::string comments;

    const Entry* find(const std::string& key) const;
    /// Empty if the key is not given.
    std::string textOf(const std::string& key) const;
};

/// Throws `InputError` on a later version, a key that is unknown or given twice, and a line that
/// belongs to no key.
FileKeys readKeys(LineReader lines);

/// The keys of its options, marks and clues.
std::vector<std::string> keysOf(const Description& type);

} // namespace caracole
