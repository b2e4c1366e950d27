#include "solver/format/loose/cells/words.h"

#include "solver/format/lines.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole::loose {
namespace {

bool hasAnyOf(std::string_view word, std::string_view letters) {
    return word.find_first_of(letters) != std::string_view::npos;
}

// UTF-8 sorts as its code points do.
bool isForeignLetter(std::string_view character) {
    return (character >= "À" && character < "\u2000" && character != "×") ||
           (character >= "\u3040" && character < "\uD7A4");
}

bool isLetter(std::string_view character) {
    return character.size() == 1 ? ascii::isLetter(character[0]) : isForeignLetter(character);
}

/// Takes a run of letters.
bool readsAsWord(std::string_view letters) {
    const std::string_view first = firstCharacter(letters);
    if (static_cast<std::size_t>(characterCount(letters)) != letters.size()) {
        return letters.size() > first.size() && !letters.substr(first.size()).starts_with(first);
    }
    if (letters.size() < 2 || letters.find_first_not_of(first) == std::string_view::npos ||
        std::string_view("abcdefghijklmnopqrstuvwxyz").starts_with(letters)) {
        return false;
    }
    // Boards are drawn with the letters of chess and with "o", "w" and "x", or from "A" onwards.
    if (hasAnyOf(letters, "acdefghijlmstuvyz")) {
        return hasAnyOf(letters, "aeiouyAEIOU");
    }
    return (letters.size() > 3 && hasAnyOf(letters, "AEIOU") && hasAnyOf(letters, "ILMSTUVYZ")) ||
           isAmong(letters, "To TO END INTO");
}

} // namespace

bool isAmong(std::string_view word, std::string_view choices) {
    for (std::size_t at = word.empty() ? std::string_view::npos : choices.find(word);
         at != std::string_view::npos; at = choices.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || choices[at - 1] == ' ') && (end == choices.size() || choices[end] == ' ')) {
            return !hasAnyOf(word, " ");
        }
    }
    return false;
}

bool isWordAmong(std::string_view word, std::string_view choices) {
    const auto first = std::find_if(word.begin(), word.end(), ascii::isLetter);
    const auto last = std::find_if_not(first, word.end(), ascii::isLetter);
    return isAmong(ascii::toLower(std::string_view(first, last)), choices);
}

int characterCount(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) {
        text.remove_prefix(firstCharacter(text).size());
    }
    return count;
}

bool hasProse(std::string_view text) {
    while (!text.empty()) {
        std::size_t length = 0;
        while (isLetter(firstCharacter(text.substr(length)))) {
            length += firstCharacter(text.substr(length)).size();
        }
        if (length > 1 && readsAsWord(text.substr(0, length))) {
            return true;
        }
        text.remove_prefix(length > 0 ? length : firstCharacter(text).size());
    }
    return false;
}

bool isArrow(std::string_view word) {
    for (std::string_view rest = word; !rest.empty();) {
        const std::string_view character = takeCharacter(rest);
        if (character == ">" || character == "<" || (character >= "←" && character <= "⇿") ||
            (character >= "➔" && character <= "➾") || (character >= "⟰" && character <= "⟿") ||
            (character.size() > 1 && isAmong(character, "» ▶ ► ▼ ⬇ ⮕"))) {
            return true;
        }
    }
    return word == "\\/";
}

bool isWording(std::string_view word) {
    if (word.size() < 2) { // as most cells are
        return word == ">" || word == "<";
    }
    return isArrow(word) || hasProse(word);
}

bool fitsOneSquare(std::string_view word) {
    if (firstCharacter(word).size() == word.size() || labelNumber(word)) {
        return true;
    }
    const bool isPieceCode = word.size() == 2 && hasAnyOf(word.substr(0, 1), "WBwb") &&
                             hasAnyOf(word.substr(1), "KQRBNPkqrbnp123456789");
    return isPieceCode || isAmong(word, "-1 -- .. __ ?? ## ** XX xx");
}

std::optional<int> labelNumber(std::string_view word) {
    if (word.ends_with('.') || word.ends_with(':') || word.ends_with(')')) {
        word.remove_suffix(1);
    }
    return ascii::parseCount(word);
}

bool isCapital(std::string_view symbol) {
    return symbol.size() == 1 && ascii::isUpper(symbol[0]);
}

bool isStep(std::string_view symbol) {
    return labelNumber(symbol) > 0;
}

bool isDot(std::string_view symbol) {
    return isAmong(symbol, ". .. · ⋅ ∙ ・ ． …");
}

bool isEmptyMark(std::string_view symbol) {
    return isDot(symbol) || isAmong(symbol, "0 o O - * _ 00 -- __ ** – — − • □ ☐ ◻ ▢ ⬜");
}

bool isHoleMark(std::string_view symbol) {
    return isAmong(symbol, "# ## ### ■ █ ██ ███ ▓ ◼ ⬛");
}

bool isUnnumberedMark(std::string_view symbol) {
    return isEmptyMark(symbol) || isAmong(symbol, "? ??");
}

bool isCrossedOut(std::string_view symbol) {
    return isHoleMark(symbol) || isAmong(symbol, "x X XX xx");
}

bool isGround(std::string_view symbol) {
    return symbol.empty() || isUnnumberedMark(symbol) || isCrossedOut(symbol) || symbol == "-1" ||
           labelNumber(symbol) == 0;
}

bool isBar(std::string_view character) {
    return character == "|" || (character.size() > 1 && isAmong(character, "│ ┃ ║ ¦ ｜"));
}

bool isStroke(std::string_view character) {
    return isAmong(character, "- = _ ─ ━ ═ — – ‾ ¯");
}

bool isJunction(std::string_view character) {
    return character == "+" ||
           (character >= "┌" && character <= "╰" && !isBar(character) && !isStroke(character));
}

} // namespace caracole::loose
