#pragma once

#include "solver/format/lines.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>
#include <vector>

/// The first stage of reading a loose grid: from lines to rows of cells.
namespace caracole::loose {

/// Points into the text. A blank cell is empty; a missing one, a hole, points nowhere.
using Cell = std::string_view;

inline bool isMissing(Cell cell) {
    return cell.data() == nullptr;
}

/// Whether nothing stands between two cells of a row, as in a packed grid.
inline bool touch(Cell left, Cell right) {
    return !left.empty() && !right.empty() && left.data() + left.size() == right.data();
}

/// In characters.
int spaceBetween(Cell left, Cell right);

struct Row {
    Line line;
    std::vector<Cell> cells{};

    int width() const { return static_cast<int>(cells.size()); }
    Place placeOf(Cell cell) const;
    bool isAbove(const Row& other) const { return line.text.data() < other.line.text.data(); }
    bool isBlank() const;
    /// Prose, or an arrow.
    bool hasWording() const;
    /// How many cells stand before its first word, and after its last.
    std::pair<int, int> cellsAroundWords() const;
    /// The lesser of those two.
    int flank() const;
    /// How many characters stand between a cell and the one on its left.
    int spaceBefore(int column) const { return spaceBetween(cells[column - 1], cells[column]); }
    /// Throws `InputError` once no two boards side by side could be so wide.
    void add(Cell cell);
};

using Rows = std::vector<Row>;

/// The rows that have no words and are not in question.
template <typename Test> Rows rowsBut(const Rows& rows, Test isInQuestion) {
    Rows others;
    std::ranges::copy_if(rows, std::back_inserter(others),
                         [&](const Row& row) { return !isInQuestion(row) && !row.hasWording(); });
    return others;
}

int widestOf(const Rows& rows);
/// The commonest width of the rows that have no words. If all have, it is that of their squares.
int usualWidth(const Rows& rows);
/// Whether it has nothing but blanks and words.
bool isBlankColumn(const Rows& rows, int column);

/// What tells one cell from the next.
enum class Ruling { Spaces, Tabs, Punctuation, Boxes };

struct Sheet {
    Ruling ruling = Ruling::Spaces;
    /// Titles and other words are still among them.
    Rows rows{};
    /// Lines beside a drawing that have neither boxes nor words, such as its coordinates.
    std::vector<Line> outside{};

    bool isSpreadsheet() const { return ruling == Ruling::Tabs || ruling == Ruling::Punctuation; }
    /// Throws `InputError` once there are more cells than a start and a goal can have.
    void add(Row row);
    std::size_t cellCount = 0;
};

/// Throws `InputError` past the limits of a board.
Sheet cutIntoCells(const std::vector<Line>& lines);

/// Adds a line, or each row of a line such as "BB/../WW", "[1 2; 3 4]" or "[[1, 2], [3, 4]]".
void addLine(std::vector<Line>& lines, Line line);

/// The ways of `cutIntoCells`. The first two give nothing for text of another kind.
std::optional<Sheet> cutAtBars(const std::vector<Line>& lines);
std::optional<Sheet> cutAtDelimiter(const std::vector<Line>& lines, char delimiter);
Sheet cutAtSpaces(const std::vector<Line>& lines);

/// The line's words, without brackets, quotes and box lines.
Row wordsOf(const Line& line);

} // namespace caracole::loose
