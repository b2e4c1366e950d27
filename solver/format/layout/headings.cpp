#include "solver/format/layout/headings.h"

#include "solver/format/cells/cutters.h"
#include "solver/format/cells/words.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole::loose {
namespace {

bool mentions(const Line& line, std::string_view words) {
    return std::ranges::any_of(wordsOf(line).cells, [&](Cell word) {
        return isAmong(ascii::toLower(word.substr(0, word.find(':'))), words);
    });
}

} // namespace

bool namesStart(const Line& line) {
    return mentions(line, "start starting initial before from begin");
}

bool namesGoal(const Line& line) {
    return mentions(line, "goal target final end after finish result");
}

std::string_view titleIn(const Row& row) {
    const auto words = std::ranges::find_if(row.cells, isWording);
    std::string_view title =
        row.cells.back().empty() && words != row.cells.end() ? *words : row.line.text;
    for (const std::string_view lead : {"# ", "## ", "// ", "title:"}) {
        if (ascii::toLower(title.substr(0, lead.size())) == lead) {
            title = withoutSpaces(title.substr(lead.size()));
        }
    }
    return title;
}

bool dropWordsBeside(Row& row, int width) {
    const auto first = std::find_if(row.cells.begin(), row.cells.end(), isWording);
    const auto last = std::find_if(row.cells.rbegin(), row.cells.rend(), isWording).base();
    const bool isBefore = first - row.cells.begin() == width;
    if (width < 2 || first == row.cells.end() || (!isBefore && row.cells.end() - last != width)) {
        return false;
    }
    const auto from = isBefore ? row.cells.begin() : last;
    std::vector<Cell> squares(from, from + width);
    // "Puzzle 12", "Board 4 x 3" and "W = white" are only words.
    const auto isOfSentence = [](Cell cell) { return cell == "=" || labelNumber(cell) > 0; };
    if (std::ranges::all_of(squares, &Cell::empty) ||
        (width <= 3 && std::ranges::any_of(squares, isOfSentence))) {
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
