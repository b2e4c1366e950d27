#include "solver/format/lines.h"

#include "solver/model/ascii.h"

#include <algorithm>
#include <array>

namespace caracole {
namespace {

constexpr std::size_t longestCharacter = 4;
constexpr char endOfDosFile = '\x1A';

// No-break, narrow no-break, zero-width, ideographic, en, em, figure and thin spaces, a stray byte
// order mark, and the two selectors that choose between a glyph and its emoji.
constexpr std::array<std::string_view, 11> wideSpaces = {
    "\xC2\xA0",     "\xE2\x80\xAF", "\xE2\x80\x8B", "\xE3\x80\x80", "\xE2\x80\x82", "\xE2\x80\x83",
    "\xE2\x80\x87", "\xE2\x80\x89", "\xEF\xBB\xBF", "\xEF\xB8\x8E", "\xEF\xB8\x8F"};

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

bool endsLine(char byte) {
    return byte == '\n' || byte == '\r';
}

std::string_view lastCharacter(std::string_view text) {
    std::size_t start = text.empty() ? 0 : text.size() - 1;
    while (start > 0 && text.size() - start < longestCharacter && continuesCharacter(text[start]) &&
           !isAscii(text[start - 1])) {
        --start;
    }
    return text.substr(start);
}

void skipSpaces(std::string_view& text) {
    while (isSpace(firstCharacter(text))) {
        text.remove_prefix(firstCharacter(text).size());
    }
}

} // namespace

Place Line::placeOf(std::string_view part) const {
    const std::string_view before = whole.substr(0, part.data() - whole.data());
    const auto continuations = std::count_if(before.begin(), before.end(), continuesCharacter);
    return {number, static_cast<int>(std::ssize(before) - continuations) + 1};
}

std::optional<Line> LineReader::next() {
    std::optional<Line> line = nextOrBlank();
    while (line && line->text.empty()) {
        line = nextOrBlank();
    }
    return line;
}

std::optional<Line> LineReader::nextOrBlank() {
    skipEmptyLines();
    if (rest_.empty()) {
        return std::nullopt;
    }
    const auto* const end =
        std::find_if(rest_.data(), rest_.data() + rest_.size(), [](char c) { return endsLine(c); });
    const std::string_view whole = rest_.substr(0, end - rest_.data());
    rest_.remove_prefix(whole.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    const Line line{whole, ++linesRead_, withoutSpaces(whole)};
    if (!line.text.empty()) {
        lastNumber_ = linesRead_;
    }
    return line;
}

void LineReader::skipEmptyLines() {
    std::size_t lineStart = 0;
    for (std::size_t index = 0;
         index < rest_.size() && (endsLine(rest_[index]) || rest_[index] == ' '); ++index) {
        if (endsLine(rest_[index])) {
            const bool isSecondOfPair =
                rest_[index] == '\n' && index > 0 && rest_[index - 1] == '\r';
            linesRead_ += isSecondOfPair ? 0 : 1;
            lineStart = index + 1;
        }
    }
    rest_.remove_prefix(lineStart);
}

// In damaged UTF-8, stray bytes never join the ASCII character before them.
std::string_view firstCharacter(std::string_view text) {
    std::size_t length = std::min<std::size_t>(1, text.size());
    const std::size_t longest = std::min(longestCharacter, text.size());
    while (length < longest && !isAscii(text[0]) && continuesCharacter(text[length])) {
        ++length;
    }
    return text.substr(0, length);
}

bool isSpace(std::string_view character) {
    if (character.size() > 1) {
        return std::find(wideSpaces.begin(), wideSpaces.end(), character) != wideSpaces.end();
    }
    return !character.empty() &&
           (ascii::isSpace(character.front()) || character.front() == endOfDosFile);
}

std::string_view withoutSpaces(std::string_view text) {
    const auto isInk = [](char byte) { return byte > ' ' && isAscii(byte); };
    if (!text.empty() && isInk(text.front()) && isInk(text.back())) {
        return text;
    }
    skipSpaces(text);
    while (isSpace(lastCharacter(text))) {
        text.remove_suffix(lastCharacter(text).size());
    }
    return text;
}

std::string_view takeCharacter(std::string_view& text) {
    skipSpaces(text);
    const std::string_view character = firstCharacter(text);
    text.remove_prefix(character.size());
    return character;
}

std::string_view takeWord(std::string_view& text) {
    skipSpaces(text);
    const std::string_view from = text;
    while (!text.empty() && !isSpace(firstCharacter(text))) {
        text.remove_prefix(firstCharacter(text).size());
    }
    return from.substr(0, from.size() - text.size());
}

std::string withPlainSpaces(std::string_view text) {
    std::string plain;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        plain.append(plain.empty() ? "" : " ").append(word);
    }
    return plain;
}

std::string excerpt(std::string_view text) {
    constexpr int longest = 30;
    constexpr std::string_view hexDigits = "0123456789ABCDEF";
    std::string shown;
    for (int count = 0; count < longest && !text.empty(); ++count) {
        const std::string_view character = firstCharacter(text);
        text.remove_prefix(character.size());
        if (const auto byte = static_cast<unsigned char>(character.front());
            byte < ' ' || byte == 0x7F) {
            shown += {'\\', 'x', hexDigits[byte / 16], hexDigits[byte % 16]};
        } else {
            shown += character;
        }
    }
    return text.empty() ? shown : shown + "…";
}

Message skippedLine(const Line& line) {
    return phrase("Import", "Line %1 was skipped: \"%2\"").arg(line.number).arg(excerpt(line.text));
}

void WordWrapper::add(std::string_view word) {
    if (text_.size() - lineStart_ + word.size() >= width_) {
        text_ += '\n';
        lineStart_ = text_.size();
    } else if (!text_.empty()) {
        text_ += ' ';
    }
    text_ += word;
}

} // namespace caracole
