#include "solver/format/grid.h"

namespace caracole {
std::string spacedOut(std::string_view letters) {
    std::string list;
    for (const char content : letters) {
        list += {content, ' '};
    }
    list.pop_back();
    return list;
}

Message boardTooLarge() {
    return phrase("Format", "A board can have at most %1 rows and %1 columns.")
        .arg(Board::largestSide);
}

Message wrongRowLength(int length, int expected) {
    return pluralPhrase("Format", "This row has %n square(s), but should have %1.")
        .count(length)
        .arg(expected);
}

void requireSameHoles(const Board& board, const Board& goal,
                      const std::function<Place(Square)>& placeInGoal) {
    for (int index = 0; index < board.area(); ++index) {
        if (const Square square = board.square(index);
            board.exists(square) != goal.exists(square)) {
            throw InputError(placeInGoal(square),
                             phrase("Format", "The goal must have the same holes as the "
                                              "board, but they differ on %1.")
                                 .arg(board.name(square)));
        }
    }
}

void GridReader::addRow(const Line& line) {
    if (rowCount() == Board::largestSide) {
        throw InputError(line.start(), boardTooLarge());
    }
    std::string row;
    std::optional<Place> firstSurplus;
    for (std::string_view rest = line.text; !rest.empty();) {
        const std::string_view character = takeCharacter(rest);
        checkLetter(line, character);
        if (std::ssize(row) == Board::largestSide) {
            throw InputError(line.placeOf(character), boardTooLarge());
        }
        if (std::ssize(row) == columns_) {
            firstSurplus = line.placeOf(character);
        }
        row += character;
    }
    const int length = static_cast<int>(row.size());
    if (columns_ && length != *columns_) {
        throw InputError(firstSurplus.value_or(line.end()), wrongRowLength(length, *columns_));
    }
    columns_ = length;
    rows_.push_back(std::move(row));
    lines_.push_back(line);
}

void GridReader::adviseOn(std::string_view wrongLetters, const Message& advice) {
    for (const char wrong : wrongLetters) {
        advice_[wrong] = advice;
    }
}

Place GridReader::placeOf(Square square) const {
    const Line& line = lines_[square.row];
    std::string_view rest = line.text;
    for (int column = 0; column < square.column; ++column) {
        takeCharacter(rest);
    }
    return line.placeOf(takeCharacter(rest));
}

InputError GridReader::errorFor(const Message& problem) const {
    return {placeOf(problem.squares().empty() ? Square() : problem.squares().front()), problem};
}

void GridReader::checkLetter(const Line& line, std::string_view character) {
    if (character.size() != 1 || letters_.find(character) == std::string::npos) {
        Message cause = phrase("Format", "\"%1\" is not a square of this board. Use one of: %2")
                            .arg(excerpt(character))
                            .arg(spacedOut(letters_));
        if (const auto advice = advice_.find(character[0]); advice != advice_.end()) {
            cause = phrase("Format", "\"%1\" is not a square of this board. %2")
                        .arg(excerpt(character))
                        .arg(advice->second);
        }
        throw InputError(line.placeOf(character), std::move(cause));
    }
    if (const Quota* passed = headcount_.add(character[0])) {
        throw InputError(line.placeOf(character), passed->refusal);
    }
}

} // namespace caracole
