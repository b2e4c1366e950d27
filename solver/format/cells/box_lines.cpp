#include "solver/format/cells/box_lines.h"

#include "solver/format/cells/words.h"
#include "solver/format/grid.h"

#include <algorithm>

namespace caracole::loose {
namespace {

/// Tells "|---|---|" and "+-+-+" from a row of empty squares such as "| - | - |" or "|_|_|".
bool isRuleText(std::string_view text) {
    bool hasBar = false;
    bool hasJunction = false;
    int longestRun = 0;
    int run = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view character = firstCharacter(rest);
        rest.remove_prefix(character.size());
        run = isStroke(character) ? run + 1 : 0;
        longestRun = std::max(longestRun, run);
        hasBar = hasBar || isBar(character);
        hasJunction = hasJunction || isJunction(character);
        if (run == 0 && !isBar(character) && !isJunction(character) && !isSpace(character) &&
            character != ":" && character != ">") {
            return false;
        }
    }
    if (hasJunction || !hasBar) {
        return longestRun > 0;
    }
    return text.find('_') == std::string_view::npos &&
           (longestRun > 2 || text.find(':') != std::string_view::npos);
}

Cell withoutPadding(Cell cell) {
    cell = withoutSpaces(cell);
    while (cell.starts_with('_')) {
        cell.remove_prefix(1);
    }
    while (cell.ends_with('_')) {
        cell.remove_suffix(1);
    }
    // A box can be filled with its symbol, as in "|XXX|".
    const Cell first = firstCharacter(cell);
    const bool isFilled = characterCount(cell) > 2 &&
                          (isHoleMark(first) || isAmong(first, "X x / : ░ ▒")) &&
                          cell.substr(first.size()) == cell.substr(0, cell.size() - first.size());
    return isFilled ? first : cell;
}

} // namespace

BoxLine::BoxLine(const Line& source) : line(source), isRule(isRuleText(source.text)) {
    constexpr int mostPosts = 3 * Board::largestSide;
    isOpen = isRule && isStroke(firstCharacter(line.text));
    int column = 0;
    for (std::string_view rest = line.whole; !rest.empty();) {
        const std::string_view character = firstCharacter(rest);
        rest.remove_prefix(character.size());
        // Several rows can share a line.
        const bool isOwn = character.data() >= line.text.data() &&
                           character.data() < line.text.data() + line.text.size();
        if (isOwn && (isBar(character) || (isRule && isJunction(character)))) {
            posts.push_back(column);
        }
        if (posts.size() > mostPosts) {
            throw InputError(line.start(), boardTooLarge());
        }
        if (isRule) {
            strokes.push_back(isStroke(character) || character == ":");
        }
        const bool hasNoWidth = character.size() > 1 && isAmong(character, "\uFE0E \uFE0F");
        column += hasNoWidth ? 0 : 1;
    }
}

Row BoxLine::segments() const {
    Row row{line};
    std::size_t start = 0;
    for (std::size_t at = 0; at < line.text.size();) {
        const std::string_view character = firstCharacter(line.text.substr(at));
        if (isBar(character)) {
            row.add(withoutPadding(line.text.substr(start, at - start)));
            start = at + character.size();
        }
        at += character.size();
    }
    row.add(withoutPadding(line.text.substr(start)));
    return row;
}

} // namespace caracole::loose
