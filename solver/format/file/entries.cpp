#include "solver/format/file/entries.h"

#include "solver/model/ascii.h"

#include <algorithm>
#include <utility>

namespace caracole {

bool isComment(const Line& line) {
    return line.text.starts_with(';');
}

std::optional<Entry> asEntry(const Line& line, const LineReader& following) {
    const std::size_t colon = line.text.find(':');
    if (colon == std::string_view::npos || isComment(line)) {
        return std::nullopt;
    }
    Line value = line;
    value.text = withoutSpaces(line.text.substr(colon + 1));
    return Entry{ascii::toLower(withoutSpaces(line.text.substr(0, colon))), line.start(), value,
                 following};
}

std::optional<Entry> findEntry(LineReader lines, std::initializer_list<std::string_view> keys) {
    while (const std::optional<Line> line = lines.next()) {
        if (std::optional<Entry> entry = asEntry(*line, lines);
            entry && std::find(keys.begin(), keys.end(), entry->key) != keys.end()) {
            return entry;
        }
    }
    return std::nullopt;
}

InputError badValue(const Entry& entry, Message expectation) {
    return {entry.value.start(), phrase("Format", "\"%1\" is not a value of \"%2\". Expected %3.")
                                     .arg(excerpt(entry.value.text))
                                     .arg(entry.key)
                                     .arg(std::move(expectation))};
}

std::string entryLine(std::string_view key, std::string_view value) {
    std::string line(withoutSpaces(value));
    std::replace_if(
        line.begin(), line.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return std::string(key) + (line.empty() ? ":" : ": ") + line + '\n';
}

SectionReader::SectionReader(const Entry& entry) : lines_(entry.following) {
    if (!entry.value.text.empty()) {
        onKeyLine_ = entry.value;
    }
}

std::optional<Line> SectionReader::next() {
    if (onKeyLine_) {
        return std::exchange(onKeyLine_, std::nullopt);
    }
    std::optional<Line> line = lines_.next();
    while (line && isComment(*line)) {
        line = lines_.next();
    }
    return line && !asEntry(*line, lines_) ? line : std::nullopt;
}

} // namespace caracole
