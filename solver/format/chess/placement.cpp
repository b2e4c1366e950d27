#include "solver/format/chess/placement.h"

#include "solver/format/grid.h"
#include "solver/format/loose/cells/words.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole {
namespace {

constexpr std::string_view fenMen = "KQRBNPkqrbnp";
constexpr std::string_view fenDigits = "0123456789";
// Some programs for chess variants write a hole as a star.
constexpr std::string_view fenCharacters = "KQRBNPkqrbnp0123456789/*";
constexpr std::size_t nowhere = std::string_view::npos;

/// Tells a position, even a damaged one, from a date or a row of a grid.
bool couldBePlacement(std::string_view word, bool hasFields) {
    const auto slashes = std::ranges::count(word, '/');
    if (word.empty() || word.starts_with('/') || word.find("//") != nowhere) {
        return false;
    }
    if (word.find_first_not_of(fenCharacters) != nowhere) {
        return slashes > 1 && word.find_first_of(".-#") == nowhere &&
               word.find_first_of(fenDigits) != nowhere && (hasFields || slashes == 7);
    }
    if (hasFields || (slashes > 0 && word.find_first_of(fenMen) != nowhere)) {
        return hasFields || slashes > 1 || word.size() > 3;
    }
    // An empty board repeats one number.
    const std::size_t period = word.find('/') + 1;
    return slashes > 1 && word.substr(period) == word.substr(0, word.size() - period);
}

bool partsWords(std::string_view character) {
    return character.size() == 1 ? character.find_first_of(" \t\"'`[]()<>{}=:,;_?!&|") == 0
                                 : loose::isAmong(character, "“ ” „ ‘ ’ « » 「 」 （ ） ： ， 。");
}

loose::Row rankOf(const Line& line, std::string_view text) {
    loose::Row rank{line};
    rank.line.text = text;
    while (!text.empty()) {
        const std::size_t digits = std::min(text.find_first_not_of(fenDigits), text.size());
        const std::string_view part = digits > 0 ? text.substr(0, digits) : firstCharacter(text);
        const int length = ascii::parseCount(part).value_or(1);
        if (digits == 0 && fenCharacters.find(part) == nowhere) {
            throw InputError(
                line.placeOf(part),
                phrase("Import", "\"%1\" is not a chessman of FEN.").arg(excerpt(part)));
        }
        if (length > Board::largestSide - rank.width()) {
            throw InputError(line.placeOf(part), boardTooLarge());
        }
        rank.cells.insert(rank.cells.end(), length,
                          digits > 0    ? "."
                          : part == "*" ? loose::Cell()
                                        : part);
        text.remove_prefix(part.size());
    }
    return rank;
}

} // namespace

bool isAllRanks(std::string_view word) {
    return !word.empty() && word.find_first_not_of(fenCharacters) == nowhere;
}

int widthOfRank(std::string_view rank) {
    constexpr int tooWide = Board::largestSide + 1;
    int width = 0;
    while (!rank.empty() && width < tooWide) {
        const std::size_t digits = std::min(rank.find_first_not_of(fenDigits), rank.size());
        width += std::min(ascii::parseCount(rank.substr(0, digits)).value_or(1), tooWide);
        rank.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return std::min(width, tooWide);
}

std::string_view takeBareWord(std::string_view& text) {
    std::size_t length = 0;
    std::string_view next = firstCharacter(text);
    for (; !next.empty() && !partsWords(next); next = firstCharacter(text.substr(length))) {
        length += next.size();
    }
    std::string_view word = withoutSpaces(text.substr(0, length));
    text.remove_prefix(length + next.size());
    // A full stop ends the sentence, unless the word is rows with dots in them.
    if (word.ends_with('.') && word.find('.') + 1 == word.size() &&
        word.find_first_of(fenDigits) != nowhere) {
        word.remove_suffix(1);
    }
    return word;
}

std::string_view placementIn(std::string_view text) {
    const bool couldHoldOne = text.find('/') != nowhere || text.find(" - - ") != nowhere;
    for (std::string_view rest = couldHoldOne ? text : ""; !rest.empty();) {
        const std::string_view word = takeBareWord(rest);
        const bool hasFields = word.find('/') != nowhere
                                   ? rest.starts_with("w ") || rest.starts_with("b ")
                                   : rest == "w - - 0 1";
        if (couldBePlacement(word, hasFields)) {
            return word;
        }
    }
    return {};
}

std::string_view afterFenFields(std::string_view text) {
    // The side to move, castling, the square to take in passing, and two counters.
    for (const std::string_view allowed :
         {"wb", "-KQkq", "-abcdefgh36", "0123456789", "0123456789"}) {
        std::string_view rest = text.substr(std::min(text.find_first_not_of(" \t_"), text.size()));
        const std::string_view field = takeBareWord(rest);
        if (field.empty() || field.find_first_not_of(allowed) != nowhere) {
            break;
        }
        text.remove_prefix(field.data() + field.size() - text.data());
    }
    return text;
}

loose::Rows ranksOf(const Line& line, std::string_view placement) {
    if (std::ranges::count(placement, '/') > Board::largestSide) {
        throw InputError(line.placeOf(placement), boardTooLarge());
    }
    loose::Rows ranks;
    while (!placement.empty()) {
        const std::string_view text = placement.substr(0, placement.find('/'));
        if (ranks.size() == Board::largestSide) {
            throw InputError(line.placeOf(text), boardTooLarge());
        }
        const int width = ranks.emplace_back(rankOf(line, text)).width();
        if (const int expected = std::max(ranks.front().width(), 1); width != expected) {
            throw InputError(line.placeOf(text), wrongRowLength(width, expected));
        }
        placement.remove_prefix(std::min(text.size() + 1, placement.size()));
    }
    return ranks;
}

} // namespace caracole
