#pragma once

#include "solver/format/lines.h"
#include "solver/model/board.h"
#include "solver/puzzles/description.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace caracole {

/// For a message: ". # k P".
std::string spacedOut(std::string_view letters);

/// Builds a board from lines of letters, and remembers where each square stood in the text.
class GridReader {
public:
    /// `letters` are the ones allowed.
    GridReader(Headcount headcount, std::string letters)
        : headcount_(std::move(headcount)), letters_(std::move(letters)) {}

    /// Throws `InputError` on a wrong letter, a row of the wrong length, or a limit passed.
    void addRow(const Line& line);
    /// Otherwise the first row sets the width.
    void expectColumns(int columns) { columns_ = columns; }

    /// Adds this to the refusal of any of these letters.
    void adviseOn(std::string_view wrongLetters, const Message& advice);

    int rowCount() const { return static_cast<int>(rows_.size()); }
    Board board() const { return Board::fromRows(rows_); }
    Place placeOf(Square square) const;
    /// Places a problem at the first square that it names, or else at the first row.
    InputError errorFor(const Message& problem) const;

private:
    void checkLetter(const Line& line, std::string_view character);

    Headcount headcount_;
    std::string letters_;
    std::map<char, Message> advice_;
    std::optional<int> columns_;
    std::vector<std::string> rows_;
    std::vector<Line> lines_;
};

Message boardTooLarge();
Message wrongRowLength(int length, int expected);

/// Throws `InputError` at the first square on which the holes of two boards of one size differ.
void requireSameHoles(const Board& board, const Board& goal,
                      const std::function<Place(Square)>& placeInGoal);

} // namespace caracole
