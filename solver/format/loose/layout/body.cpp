#include "solver/format/loose/layout/body.h"

#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/layout/captions.h"
#include "solver/format/loose/layout/margins.h"

#include <algorithm>
#include <span>

namespace caracole::loose {
namespace {

/// Whether a row's first cells are set off from a note on their right, such as "B = black".
bool hasNoteAfter(const Row& row, int width) {
    return width > 1 && width < row.width() &&
           row.spaceBefore(width) > std::max(1, row.spaceBefore(width - 1));
}

/// Whether these are marks around a heading, as in "### Puzzle", "--- Goal ---" and "Well ...".
bool isOrnament(const Row& row, int from, int width) {
    const auto squares = std::span(row.cells).subspan(from, width);
    if (std::ranges::count(squares, squares[0]) != width || row.spaceBefore(from + 1) > 0 ||
        !isAmong(squares[0], "# * - = ~ _ . … /")) {
        return false;
    }
    const Cell neighbour = row.cells[from == 0 ? width : from - 1];
    const bool isLabel = from == 0 ? neighbour.starts_with('(') || hasNoteAfter(row, width)
                                   : neighbour.ends_with(':');
    // Dots trail a sentence, but beside a single word they are more likely squares.
    const bool isNamedRow = isDot(squares[0]) && row.width() == width + 1;
    return !isLabel && !isNamedRow && !isArrow(neighbour);
}

/// The squares of a row that has words beside it, as in "Start: B B B". Otherwise none.
std::span<const Cell> squaresBesideWords(const Row& row, int width, bool isBetweenRows) {
    const auto [before, after] = row.cellsAroundWords();
    const bool areFirst = before == width || (before > width && hasNoteAfter(row, width));
    if (width < 2 || (!areFirst && after != width)) {
        return {};
    }
    const int from = areFirst ? 0 : row.width() - width;
    const auto squares = std::span(row.cells).subspan(from, width);
    // "Puzzle 12", "Board 4 x 3", "W = white" and "Swap B & W" are only words.
    const auto isOfSentence = [](Cell cell) {
        return isAmong(cell, "= & / ! ? ( )") || isStep(cell);
    };
    const bool couldBeHeading = !isBetweenRows || Caption(row.line).namesGrid();
    // Nor is "Time: 0.03 s", which is neither packed nor spaced.
    const bool isUneven = std::ranges::adjacent_find(squares, touch) != squares.end() &&
                          std::ranges::adjacent_find(squares, std::not_fn(touch)) != squares.end();
    const bool areNone =
        (isUneven && std::ranges::any_of(squares, isStep)) ||
        (!isBetweenRows && std::ranges::all_of(squares, &Cell::empty)) ||
        (width <= 3 && std::ranges::any_of(squares, isOfSentence)) ||
        (!areFirst && isWordAmong(row.cells[before], "legend key symbols pieces")) ||
        (couldBeHeading && isOrnament(row, from, width));
    return areNone ? std::span<const Cell>() : squares;
}

/// Whether words stand between two grids. In a table they have a column of their own.
bool isBridge(const Row& row, int width, const Sheet& sheet, bool hasFreeColumn) {
    const int flank = row.flank();
    if (sheet.ruling == Ruling::Spaces) {
        return width > 3 && width % 2 == 0 && row.width() > width && 2 * flank >= width;
    }
    const bool isInside = &row != &sheet.rows.front() && &row != &sheet.rows.back();
    return row.width() == width && flank > 1 && 2 * flank + 3 >= width &&
           (isInside || !row.cells.front().empty()) && hasFreeColumn;
}

/// The last columns have only notes if they have only words and blanks.
void dropColumnsOfNotes(Rows& rows) {
    const int widest = widestOf(rows);
    int firstBlank = widest;
    while (firstBlank > 2 && isBlankColumn(rows, firstBlank - 1)) {
        --firstBlank;
    }
    int firstNote = widest;
    for (const Row& row : rows) {
        const int word = row.cellsAroundWords().first;
        if (word >= firstBlank && word < row.width() && !Caption(row.line).namesGrid()) {
            firstNote = std::min(firstNote, word);
        }
    }
    for (Row& row : rows) {
        row.cells.resize(std::min(firstNote, row.width()));
    }
}

} // namespace

Body::Body(Sheet sheet, const Hints& hints) {
    if (sheet.ruling != Ruling::Spaces) {
        dropColumnsOfNotes(sheet.rows);
    }
    if (!sheet.isSpreadsheet()) {
        dropDecoration(sheet.rows);
    }
    hadFileLabels = dropFileLabels(sheet.rows);
    const int width = usualWidth(sheet.rows);
    const bool hasFreeColumn = isBlankColumn(sheet.rows, width / 2);
    // A blank row next to words in a sheet only keeps them apart from the grid.
    const auto isSpacer = [&](const Row& row) {
        return sheet.isSpreadsheet() && row.isBlank() && !hints.explainsBlanks();
    };
    bool followsSquares = false;
    bool wantsSpacer = false;
    for (const Row& row : sheet.rows) {
        const bool precedesSquares = &row != &sheet.rows.back() && !std::next(&row)->hasWording();
        std::span<const Cell> squares = row.cells;
        // The name of a program's list is in no cell.
        if (row.hasWording() || row.line.text.find("= [") != std::string_view::npos) {
            worded.push_back(row);
        }
        if (row.hasWording() && !isBridge(row, width, sheet, hasFreeColumn)) {
            squares = squaresBesideWords(row, width, followsSquares && precedesSquares);
        }
        // Words that were typed around a sheet have no separators, and no blank row of their own.
        const bool areWordsInSheet = squares.empty() && std::ranges::count(row.cells, "") > 0;
        if (areWordsInSheet && followsSquares && isSpacer(rows.back())) {
            rows.pop_back();
        }
        followsSquares = !squares.empty() && !(wantsSpacer && isSpacer(row));
        wantsSpacer = areWordsInSheet && !Caption(row.line).namesGrid();
        if (followsSquares) {
            rows.push_back({row.line, {squares.begin(), squares.end()}});
        }
    }
}

} // namespace caracole::loose
