#include "solver/format/file/keys.h"

#include "solver/format/puzzle_file.h"
#include "solver/format/spelling.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <iterator>

namespace caracole {
namespace {

bool isSection(std::string_view key) {
    return key == "board" || key == "goal" || key == "men" || key == "solution" || key == "clues";
}

std::vector<std::string> knownKeys() {
    std::vector<std::string> keys = {"caracole", "type", "title",    "note", "board", "rows",
                                     "columns",  "goal", "solution", "men",  "book",  "task"};
    for (const PuzzleType* type : puzzleTypes()) {
        std::ranges::copy(keysOf(type->description()), std::back_inserter(keys));
    }
    return keys;
}

// Comes before all else: a later format may have keys and lines that this one would reject.
void checkVersion(const LineReader& lines) {
    const std::optional<Entry> entry = findEntry(lines, {"caracole"});
    if (!entry) {
        return;
    }
    const std::optional<int> version = ascii::parseCount(entry->value.text);
    if (!version || *version == 0) {
        throw badValue(*entry, phrase("Format", "the format's version, such as 1"));
    }
    if (*version > latestFileVersion) {
        throw InputError(entry->value.start(),
                         phrase("Format", "This file has format version %1, and this Caracole "
                                          "reads up to version %2. It needs a later Caracole.")
                             .arg(excerpt(entry->value.text))
                             .arg(latestFileVersion));
    }
}

InputError givenTwice(const Entry& entry, const Entry& earlier) {
    Message cause = phrase("Format", "\"%1\" is given already, on line %2.")
                        .arg(entry.key)
                        .arg(earlier.place.line);
    if (entry.key == "type" || entry.key == "title") {
        cause = followedBy(std::move(cause),
                           phrase("Format", "In a book, each puzzle begins with a line of its "
                                            "own that says \"caracole: 2\"."));
    }
    return {entry.place, std::move(cause)};
}

void addEntry(const Entry& entry, const std::vector<std::string>& known, FileKeys& keys) {
    if (std::ranges::find(known, entry.key) == known.end()) {
        throw InputError(entry.place, phrase("Format", "Unknown key \"%1\". Did you mean \"%2\"?")
                                          .arg(excerpt(entry.key))
                                          .arg(nearestWord(entry.key, known)));
    }
    if (entry.key == "note") {
        keys.notes.emplace_back(entry.value.text);
    } else if (const auto [earlier, isNew] = keys.entries.emplace(entry.key, entry); !isNew) {
        throw givenTwice(entry, earlier->second);
    }
}

} // namespace

const Entry* FileKeys::find(const std::string& key) const {
    const auto found = entries.find(key);
    return found == entries.end() ? nullptr : &found->second;
}

std::string FileKeys::textOf(const std::string& key) const {
    const Entry* entry = find(key);
    return entry == nullptr ? "" : std::string(entry->value.text);
}

FileKeys readKeys(LineReader lines) {
    checkVersion(lines);
    const std::vector<std::string> known = knownKeys();
    FileKeys keys;
    std::string key;
    while (const std::optional<Line> line = lines.next()) {
        if (isComment(*line)) {
            keys.comments.append(line->text).push_back('\n');
        } else if (const std::optional<Entry> entry = asEntry(*line, lines)) {
            if (key == "men" && entry->key.size() == 1) {
                throw InputError(entry->place,
                                 phrase("Format", "A letter is defined without a colon, as in "
                                                  "\"X white rook\"."));
            }
            key = entry->key;
            addEntry(*entry, known, keys);
        } else if (!isSection(key)) {
            throw InputError(line->start(),
                             phrase("Format", "Expected \"key: value\", not \"%1\". A grid "
                                              "needs a \"board:\" line above it.")
                                 .arg(excerpt(line->text)));
        }
    }
    return keys;
}

std::vector<std::string> keysOf(const Description& type) {
    std::vector<std::string> keys;
    std::ranges::transform(type.options, std::back_inserter(keys), &Option::key);
    std::ranges::transform(type.marks, std::back_inserter(keys), &Mark::key);
    if (type.takesClues) {
        keys.emplace_back("clues");
    }
    return keys;
}

} // namespace caracole
