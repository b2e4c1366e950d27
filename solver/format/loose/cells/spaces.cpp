#include "solver/format/loose/cells/rows.h"
#include "solver/format/loose/cells/words.h"

#include <algorithm>
#include <set>

namespace caracole::loose {
namespace {

bool separatesWords(std::string_view character) {
    if (character.size() == 1) {
        return isSpace(character) ||
               std::string_view("[]{}\"'`,;|").find(character[0]) != std::string_view::npos;
    }
    return isSpace(character) || (character >= "─" && character <= "╰") || isBar(character);
}

/// The length of a box such as "[B]" or "[ ]" at the start of the text, or 0.
std::size_t bracketedLength(std::string_view text) {
    constexpr std::size_t longest = 8;
    const std::size_t close =
        text.starts_with('[') ? text.substr(0, longest).find(']') : std::string_view::npos;
    const bool isBox =
        close != std::string_view::npos && fitsOneSquare(withoutSpaces(text.substr(1, close - 1)));
    return isBox ? close + 1 : 0;
}

/// An arrow may touch the squares on both sides, as in "BBB->WWW".
void addAroundArrow(Row& row, Cell word) {
    const std::size_t tip = std::min(word.find('>'), word.find("→"));
    const std::size_t last =
        tip == 0 || tip == Cell::npos ? Cell::npos : word.find_last_not_of("-=~<", tip - 1);
    const std::size_t end =
        last == Cell::npos ? word.size() : tip + firstCharacter(word.substr(tip)).size();
    if (end == word.size()) {
        row.add(word);
        return;
    }
    row.add(word.substr(0, last + 1));
    row.add(word.substr(last + 1, end - last - 1));
    row.add(word.substr(end));
}

/// Whether squares stand apart, so that "12" or "wN" is one of them and not two.
bool hasLongCells(const Rows& rows) {
    int balance = 0;
    for (const Row& row : rows) {
        if (!hasProse(row.line.text)) {
            const bool isSpaced = row.width() > 2 ? std::ranges::all_of(row.cells, fitsOneSquare)
                                                  : row.width() == 2 && labelNumber(row.cells[0]) &&
                                                        labelNumber(row.cells[1]) &&
                                                        !row.cells[0].starts_with("000");
            balance += isSpaced ? 1 : -1;
        }
    }
    return balance > 0;
}

std::set<Cell> charactersOfPlainRows(const Rows& rows) {
    std::set<Cell> characters;
    for (const Row& row : rows) {
        for (Cell rest = hasProse(row.line.text) ? Cell() : row.line.text; !rest.empty();) {
            characters.insert(takeCharacter(rest));
        }
    }
    return characters;
}

/// A packed row can spell a word by chance, as "Bee" does where "e" is an empty square.
bool isSpeltWith(Cell word, const std::set<Cell>& characters) {
    int balance = 0;
    while (!word.empty()) {
        balance += characters.contains(takeCharacter(word)) ? 1 : -1;
    }
    return balance > 0;
}

/// In a sentence even "How" and "row" are words, though a packed row could be spelt so.
bool isWordOfSentence(Cell word, const std::set<Cell>& characters) {
    return word.find('o') != Cell::npos && !isSpeltWith(word, characters);
}

void addCharacters(Row& row, Cell word) {
    while (!word.empty()) {
        const Cell character = takeCharacter(word);
        // Word processors turn three dots into one character.
        for (int copies = character == "…" ? 3 : 1; copies > 0; --copies) {
            row.add(character);
        }
    }
}

} // namespace

Row wordsOf(const Line& line) {
    Row row{line};
    for (std::string_view rest = line.text; !rest.empty();) {
        if (const std::size_t length = bracketedLength(rest)) {
            row.add(withoutSpaces(rest.substr(1, length - 2)));
            rest.remove_prefix(length);
            continue;
        }
        std::size_t length = 0;
        while (length < rest.size() && !separatesWords(firstCharacter(rest.substr(length)))) {
            length += firstCharacter(rest.substr(length)).size();
        }
        if (length > 0) {
            addAroundArrow(row, rest.substr(0, length));
        }
        rest.remove_prefix(length > 0 ? length : firstCharacter(rest).size());
    }
    return row;
}

Sheet cutAtSpaces(const std::vector<Line>& lines) {
    Sheet words;
    for (const Line& line : lines) {
        words.add(wordsOf(line));
    }
    const bool keepsLongCells = hasLongCells(words.rows);
    const std::set<Cell> characters = charactersOfPlainRows(words.rows);
    Sheet sheet;
    for (Row& source : words.rows) {
        const std::vector<Cell> cells = std::move(source.cells);
        const bool isPackedRow = cells.size() == 1 && isSpeltWith(cells[0], characters);
        const bool hasLabel = std::ranges::any_of(
            cells, [](Cell word) { return !labelNumber(word) && !isWording(word); });
        const bool isSentence = hasProse(source.line.text);
        Row row{source.line};
        for (const Cell word : cells) {
            const bool isWhole =
                word.empty() || isArrow(word) || (hasProse(word) && !isPackedRow) ||
                (isSentence && !isPackedRow && isWordOfSentence(word, characters)) ||
                (hasLabel && labelNumber(word) && !word.starts_with("00")) ||
                (keepsLongCells && cells.size() > 1 && fitsOneSquare(word));
            if (isWhole && word != "…") {
                row.add(word);
            } else {
                addCharacters(row, word);
            }
        }
        sheet.add(std::move(row));
    }
    return sheet;
}

} // namespace caracole::loose
