#pragma once

#include "solver/format/input_error.h"

#include <optional>
#include <string>
#include <string_view>

namespace caracole {

/// A line of UTF-8 text that is not blank. It points into the text that it came from.
struct Line {
    std::string_view whole;
    int number = 1;
    /// The part of interest: at first, the line without the spaces around it.
    std::string_view text;

    /// Where a part of this line begins.
    Place placeOf(std::string_view part) const;
    Place start() const { return placeOf(text); }
    Place end() const { return placeOf(text.substr(text.size())); }
};

/// Walks the lines of a text, whatever its line ends, and skips the blank ones.
class LineReader {
public:
    /// A text that is part of a longer one keeps its line numbers there.
    explicit LineReader(std::string_view text, int linesBefore = 0)
        : rest_(text), linesRead_(linesBefore), lastNumber_(linesBefore) {}

    std::optional<Line> next();
    /// A line of tabs too, since that is a spreadsheet's empty row.
    std::optional<Line> nextOrBlank();
    /// Where a missing line would have stood.
    Place placeAfterLast() const { return {lastNumber_ + 1, 1}; }

    /// How many bytes are left.
    std::size_t size() const { return rest_.size(); }

private:
    /// Far faster than reading them one by one.
    void skipEmptyLines();

    std::string_view rest_;
    int linesRead_ = 0;
    int lastNumber_ = 0;
};

/// Drops spaces from both ends, the no-break and zero-width ones of web pages included.
std::string_view withoutSpaces(std::string_view text);

/// Empty for an empty text.
std::string_view firstCharacter(std::string_view text);
bool isSpace(std::string_view character);

/// Removes and returns the next character, or word, after any spaces. Empty at the end.
std::string_view takeCharacter(std::string_view& text);
std::string_view takeWord(std::string_view& text);

/// Its words, with one ordinary space between them.
std::string withPlainSpaces(std::string_view text);

/// A user's text for an error message: shortened, with control characters spelt out.
std::string excerpt(std::string_view text);
/// The remark on a line that was not read.
Message skippedLine(const Line& line);

/// Joins words with spaces, and begins a new line where one would pass its width.
class WordWrapper {
public:
    explicit WordWrapper(std::size_t width) : width_(width) {}

    void add(std::string_view word);
    /// Each line has its line end.
    std::string lines() && { return text_.empty() ? "" : std::move(text_) + '\n'; }

private:
    std::size_t width_;
    std::string text_;
    std::size_t lineStart_ = 0;
};

} // namespace caracole
