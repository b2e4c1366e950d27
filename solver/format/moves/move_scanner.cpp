#include "solver/format/moves/move_scanner.h"

#include "solver/format/loose/cells/words.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <utility>

namespace caracole {
namespace {

using loose::isAmong;

template <typename Test> std::size_t runLength(std::string_view text, Test test) {
    return std::find_if_not(text.begin(), text.end(), test) - text.begin();
}

bool isFiller(std::string_view letters) {
    constexpr std::size_t longestFiller = 8;
    return isAmong(letters, "N K Q R B W S") ||
           (letters.size() <= longestFiller &&
            isAmong(ascii::toLower(letters), "move moves step steps solution route path tour "
                                             "knight rook white black from then and"));
}

/// The "w" of "w,A1,C2".
bool isColour(std::string_view word, std::string_view rest) {
    const std::size_t next = rest.find_first_not_of(",:'\" ");
    return isAmong(word, "w b") && next != std::string_view::npos && ascii::isLetter(rest[next]);
}

/// Of a comment in braces at the start of the text, or 0. Those of a program's object hold quotes.
std::size_t commentLength(std::string_view text) {
    if (!text.starts_with('{') || text.starts_with("{\"") || text.starts_with("{'")) {
        return 0;
    }
    const std::size_t end = text.find_first_of("{}", 1);
    return end != std::string_view::npos && text[end] == '}' ? end : 0;
}

} // namespace

void MoveScanner::begin(const Line& line) {
    rest_ = line.text.starts_with(';') ? "" : line.text;
    stray_ = {};
    // A dash that begins a line is a bullet.
    isAfterSquare_ = false;
    pieceLetter_ = 0;
}

std::optional<Stop> MoveScanner::next() {
    bool touchesSquare = isAfterSquare_;
    while (!rest_.empty() && stray_.empty()) {
        const std::string_view letters = rest_.substr(0, runLength(rest_, ascii::isLetter));
        const std::size_t digits = runLength(rest_.substr(letters.size()), ascii::isDigit);
        const std::string_view word = rest_.substr(0, letters.size() + digits);
        rest_.remove_prefix(word.size());
        if (word.empty()) {
            passSign();
        } else if (letters.empty()) {
            passRestOfSize();
            isAfterSquare_ = isJoining_ = false;
        } else if (digits == 0 && isAmong(word, "x to takes")) {
            isJoining_ = isAfterSquare_;
        } else if (((digits == 0 || letters.size() > 1) && isFiller(letters)) ||
                   isColour(word, rest_)) {
            notePiece(word);
            continue;
        } else if (const std::optional<Square> square = takeSquare(word)) {
            const Stop stop{*square, isJoining_ || touchesSquare, word,
                            std::exchange(pieceLetter_, 0)};
            isAfterSquare_ = true;
            isJoining_ = false;
            return stop;
        } else {
            stray_ = word;
        }
        touchesSquare = false;
    }
    return std::nullopt;
}

std::optional<Square> MoveScanner::takeSquare(std::string_view word) {
    std::optional<Square> square = parseSquare(word, rows_);
    for (const std::string_view prefixes : {"NKQRBPWS", "xX"}) {
        const bool hasPrefix = word.size() > 2 && ascii::isLetter(word[1]) &&
                               prefixes.find(word[0]) != std::string_view::npos;
        // A pawn's letter is rare, so on a board that wide it belongs to the column.
        const bool isMixedCase =
            hasPrefix && ascii::isUpper(word[0]) && word[0] != 'P' && ascii::isLower(word[1]);
        if (hasPrefix && (isMixedCase || !square || square->column >= columns_)) {
            notePiece(word.substr(0, 1));
            word.remove_prefix(1);
            square = parseSquare(word, rows_);
        }
    }
    return square;
}

void MoveScanner::notePiece(std::string_view sign) {
    for (const std::string_view spellings : {"K ♔ ♚", "Q ♕ ♛", "R ♖ ♜", "B ♗ ♝", "N ♘ ♞"}) {
        if (isAmong(sign, spellings)) {
            pieceLetter_ = spellings.front();
            isAfterSquare_ = false; // the sign of "N×c3" ties it to no square before
        }
    }
}

void MoveScanner::passRestOfSize() {
    if (rest_.size() > 1 && rest_[0] == 'x' && ascii::isDigit(rest_[1])) {
        rest_.remove_prefix(1 + runLength(rest_.substr(1), ascii::isDigit));
    }
}

void MoveScanner::passSign() {
    const std::string_view sign = firstCharacter(rest_);
    rest_.remove_prefix(std::max(commentLength(rest_), sign.size()));
    notePiece(sign);
    if (isSpace(sign)) {
        return;
    }
    if (isAmong(sign, "- – — − = ×") || loose::isArrow(sign)) {
        isJoining_ = isAfterSquare_;
    } else if (isAmong(sign, ", ; / | ， 、")) {
        isAfterSquare_ = isJoining_ = false;
    } else if (!isAmong(sign,
                        ". : ( ) [ ] { } + # ! ? ‼ ⁇ ⁈ ⁉ * \" ' ` • … ♘ ♞ ♖ ♜ ♗ ♝ ♕ ♛ ♔ ♚ ♙ ♟")) {
        stray_ = sign;
    }
}

} // namespace caracole
