#include "solver/format/loose/cells/rows.h"

#include "solver/format/grid.h"
#include "solver/format/loose/cells/words.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <functional>
#include <map>

namespace caracole::loose {
namespace {

// Room for a start and a goal, with their coordinates, box lines and the words around them.
constexpr int widestRow = 2 * Board::largestSide + 50;
constexpr std::size_t mostCells = std::size_t{widestRow} * (Board::largestSide + 10);
constexpr std::size_t mostLines = std::size_t{5} * Board::largestSide;
constexpr std::size_t longestLine = std::size_t{widestRow} * 32;

/// Spots a packed row that is far too wide, before any work is spent on it.
bool hasOverlongRun(std::string_view text) {
    int run = 0;
    return std::ranges::any_of(text, [&run](char c) {
        run = c == '.' || c == '#' || c == '*' || ascii::isLetter(c) || ascii::isDigit(c) ? run + 1
                                                                                          : 0;
        return run > widestRow;
    });
}

/// The length of the first row of a line that holds several, or else of the whole line.
std::size_t firstRowLength(std::string_view text, char separator) {
    if (separator != 0) {
        return std::min(text.find(separator), text.size());
    }
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        if ((text[at] == ']' || text[at] == '}') && text[at + 1] == ',') {
            return at + 1;
        }
    }
    return text.size();
}

} // namespace

Place Row::placeOf(Cell cell) const {
    const std::less_equal<> notAfter;
    const bool isInLine = notAfter(line.whole.data(), cell.data()) &&
                          notAfter(cell.data(), line.whole.data() + line.whole.size());
    return isInLine ? line.placeOf(cell) : line.start();
}

int spaceBetween(Cell left, Cell right) {
    const bool isApart = !isMissing(left) && !isMissing(right) && left.data() < right.data();
    return isApart ? characterCount({left.data() + left.size(), right.data()}) : 0;
}

bool Row::isBlank() const {
    return std::ranges::all_of(cells, &Cell::empty);
}

bool Row::hasWording() const {
    const bool isDownArrow = width() == 1 && isAmong(cells[0], "v V");
    return isDownArrow || std::ranges::any_of(cells, isWording);
}

std::pair<int, int> Row::cellsAroundWords() const {
    return {std::find_if(cells.begin(), cells.end(), isWording) - cells.begin(),
            std::find_if(cells.rbegin(), cells.rend(), isWording) - cells.rbegin()};
}

int Row::flank() const {
    const auto [before, after] = cellsAroundWords();
    return std::min(before, after);
}

int widestOf(const Rows& rows) {
    return rows.empty() ? 0 : std::ranges::max_element(rows, {}, &Row::width)->width();
}

int usualWidth(const Rows& rows) {
    std::map<int, int> counts;
    int usual = 0;
    const auto note = [&](int width) {
        const int count = ++counts[width];
        usual = count > counts[usual] ? width : usual;
    };
    for (const Row& row : rows) {
        if (!row.hasWording()) {
            note(row.width());
        }
    }
    if (!counts.empty()) {
        return usual;
    }
    for (const Row& row : rows) {
        const auto [before, after] = row.cellsAroundWords();
        const int flank = std::min(before, after);
        if (const int width = flank > 1 ? 2 * flank : std::max(before, after); width > 1) {
            note(width);
        }
    }
    return counts[usual] < 2 ? 0 : usual;
}

bool isBlankColumn(const Rows& rows, int column) {
    return std::ranges::all_of(rows, [&](const Row& row) {
        return column >= row.width() || row.cells[column].empty() || isWording(row.cells[column]);
    });
}

void Row::add(Cell cell) {
    if (width() == widestRow) {
        throw InputError(line.start(), boardTooLarge());
    }
    cells.push_back(cell);
}

void Sheet::add(Row row) {
    cellCount += row.cells.size();
    if (cellCount > mostCells) {
        throw InputError(row.line.start(), boardTooLarge());
    }
    if (!row.cells.empty()) {
        row.cells.shrink_to_fit();
        rows.push_back(std::move(row));
    }
}

void addLine(std::vector<Line>& lines, Line line) {
    if (line.whole.size() > longestLine || hasOverlongRun(line.text)) {
        throw InputError(line.start(), boardTooLarge());
    }
    while (line.text.starts_with("> ") || line.text == ">") {
        line.text = withoutSpaces(line.text.substr(1));
    }
    const bool isBlank = line.text.empty() && line.whole.find('\t') == std::string_view::npos;
    if (isBlank || line.text.starts_with("```")) {
        return;
    }
    const bool hasSlashes = line.text.find('/') != line.text.rfind('/') && !hasProse(line.text) &&
                            line.text.find("//") == std::string_view::npos &&
                            line.text.find_first_of(".-_") != std::string_view::npos;
    const bool isMatrix = line.text.starts_with('[') && line.text.ends_with(']') &&
                          line.text.find(' ') < line.text.find("; ") &&
                          line.text.find("; ") != std::string_view::npos;
    std::string_view rest = line.text;
    do {
        if (lines.size() == mostLines) {
            throw InputError(line.start(), boardTooLarge());
        }
        const std::size_t length = firstRowLength(rest, hasSlashes ? '/' : isMatrix ? ';' : '\0');
        lines.push_back({line.whole, line.number, withoutSpaces(rest.substr(0, length))});
        rest.remove_prefix(std::min(length + 1, rest.size()));
    } while (!rest.empty());
}

Sheet cutIntoCells(const std::vector<Line>& lines) {
    if (std::optional<Sheet> boxes = cutAtBars(lines)) {
        return std::move(*boxes);
    }
    for (const char delimiter : {'\t', ';', ',', ':'}) {
        if (std::optional<Sheet> fields = cutAtDelimiter(lines, delimiter)) {
            return std::move(*fields);
        }
    }
    return cutAtSpaces(lines);
}

} // namespace caracole::loose
