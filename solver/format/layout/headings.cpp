#include "solver/format/layout/headings.h"

#include "solver/format/cells/cutters.h"
#include "solver/format/cells/words.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <span>

namespace caracole::loose {
namespace {

/// Whether a row's first cells are set off from a note on their right, such as "B = black".
bool hasNoteAfter(const Row& row, int width) {
    return width < row.width() && row.spaceBefore(width) > 1 &&
           row.spaceBefore(width) > row.spaceBefore(width - 1);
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

} // namespace

bool isWordAmong(Cell word, std::string_view choices) {
    const auto first = std::find_if(word.begin(), word.end(), ascii::isLetter);
    const auto last = std::find_if_not(first, word.end(), ascii::isLetter);
    return isAmong(ascii::toLower(std::string_view(first, last)), choices);
}

bool isStartWord(Cell word) {
    return isWordAmong(word, "start starting initial before from begin given original current");
}

bool isGoalWord(Cell word) {
    return isWordAmong(word, "goal target final end after finish result reach desired");
}

bool namesStart(const Line& line) {
    return std::ranges::any_of(wordsOf(line).cells, isStartWord);
}

bool namesGoal(const Line& line) {
    return std::ranges::any_of(wordsOf(line).cells, isGoalWord);
}

bool isCaption(const Line& line) {
    constexpr int mostWords = 4;
    return (namesStart(line) || namesGoal(line)) && wordsOf(line).width() <= mostWords;
}

std::string_view titleIn(const Row& row) {
    const auto words = std::ranges::find_if(row.cells, isWording);
    std::string_view title =
        row.cells.back().empty() && words != row.cells.end() ? *words : row.line.text;
    for (const std::string_view lead : {"# ", "## ", "### ", "#### ", "// ", "title:"}) {
        if (ascii::toLower(title.substr(0, lead.size())) == lead) {
            title = withoutSpaces(title.substr(lead.size()));
        }
    }
    return title;
}

bool dropWordsBeside(Row& row, int width, bool isBetweenRows) {
    const auto first = std::find_if(row.cells.begin(), row.cells.end(), isWording);
    const auto last = std::find_if(row.cells.rbegin(), row.cells.rend(), isWording).base();
    if (width < 2 || first == row.cells.end()) {
        return false;
    }
    const auto leading = first - row.cells.begin();
    const bool isBefore = leading == width || (leading > width && hasNoteAfter(row, width));
    if (!isBefore && row.cells.end() - last != width) {
        return false;
    }
    const int from = isBefore ? 0 : row.width() - width;
    std::vector<Cell> squares(row.cells.begin() + from, row.cells.begin() + from + width);
    // "Puzzle 12", "Board 4 x 3", "W = white" and "Swap B & W" are only words.
    const auto isOfSentence = [](Cell cell) {
        return isAmong(cell, "= & / ! ? ( )") || labelNumber(cell) > 0;
    };
    const bool couldBeHeading = !isBetweenRows || namesStart(row.line) || namesGoal(row.line);
    if (std::ranges::all_of(squares, &Cell::empty) ||
        (width <= 3 && std::ranges::any_of(squares, isOfSentence)) ||
        (!isBefore && isWordAmong(*first, "legend key symbols pieces")) ||
        (couldBeHeading && isOrnament(row, from, width))) {
        return false;
    }
    row.cells = std::move(squares);
    return true;
}

void refuseWordAmongSquares(const Row& row, int width) {
    const auto word = std::ranges::find_if(row.cells, isWording);
    const auto squares = std::ranges::count_if(
        row.cells, [](Cell cell) { return !cell.empty() && !isWording(cell); });
    if (row.width() == width && word != row.cells.end() && 2 * squares > width) {
        throw InputError(
            row.placeOf(*word),
            phrase("Import", "\"%1\" stands where a square should.").arg(excerpt(*word)));
    }
}

} // namespace caracole::loose
