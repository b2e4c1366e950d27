#pragma once

#include "solver/format/lines.h"

#include <optional>
#include <string>
#include <string_view>

/// The outer syntax of a puzzle file: `key: value` lines, the lines under them, and comments.
namespace caracole {

struct Entry {
    /// In lower case.
    std::string key;
    Place place;
    /// The key's line, with `text` narrowed to the value.
    Line value;
    /// Stands just after the key's line.
    LineReader following;
};

bool isComment(const Line& line);

/// Reads `line` as an entry if it has a key. `following` is the reader that it came from.
std::optional<Entry> asEntry(const Line& line, const LineReader& following);

/// The first entry with one of these keys.
std::optional<Entry> findEntry(LineReader lines, std::initializer_list<std::string_view> keys);

InputError badValue(const Entry& entry, Message expectation);

/// The value stays on its line, whatever it holds.
std::string entryLine(std::string_view key, std::string_view value);

/// Walks a section: any value on the key's own line, then the lines up to the next key.
class SectionReader {
public:
    explicit SectionReader(const Entry& entry);
    std::optional<Line> next();

private:
    std::optional<Line> onKeyLine_;
    LineReader lines_;
};

} // namespace caracole
