#include "solver/format/cells/box_lines.h"
#include "solver/format/cells/cutters.h"
#include "solver/format/cells/words.h"

#include <algorithm>
#include <set>

namespace caracole::loose {
namespace {

using Drawing = std::vector<BoxLine>;

bool isBlankRow(const Row& row) {
    return std::ranges::all_of(row.cells, &Cell::empty);
}

/// Whether bars stand between single squares, and not just around the board.
bool hasBoxes(const Drawing& drawing) {
    int balance = 0;
    for (const BoxLine& line : drawing) {
        if (line.isRow()) {
            const bool fits = std::ranges::all_of(line.segments().cells, [](Cell cell) {
                return fitsOneSquare(cell) || isWording(cell);
            });
            balance += fits ? 2 : -2;
        } else if (!line.isRule && !hasProse(line.line.text)) {
            --balance;
        }
    }
    return balance > 0;
}

/// The columns of the boxes' sides. Empty if the lines do not line up, as on a web page.
std::vector<int> alignedSides(const Drawing& drawing) {
    std::set<int> junctions;
    std::set<int> bars;
    std::set<std::size_t> barCounts;
    for (const BoxLine& line : drawing) {
        if (line.isOpen && !line.posts.empty()) {
            return {};
        }
        (line.isRule ? junctions : bars).insert(line.posts.begin(), line.posts.end());
        if (line.isRow()) {
            barCounts.insert(line.posts.size());
        }
    }
    const bool isBare = junctions.empty();
    if (isBare ? barCounts.size() == 1 : !std::ranges::includes(junctions, bars)) {
        return {};
    }
    const std::set<int>& posts = isBare ? bars : junctions;
    std::vector<int> sides(posts.begin(), posts.end());
    for (std::size_t side = 2; isBare && side < sides.size(); ++side) {
        if (sides[side] - sides[side - 1] != sides[1] - sides[0]) {
            return {};
        }
    }
    return sides.size() > 1 ? sides : std::vector<int>();
}

bool lacksStroke(const Drawing& drawing, std::size_t index, int column) {
    if (index >= drawing.size() || !drawing[index].isRule) {
        return false;
    }
    const BoxLine& rule = drawing[index];
    return rule.line.text.find('_') == std::string_view::npos &&
           (column >= std::ssize(rule.strokes) || !rule.strokes[column]);
}

/// A box needs all four of its sides.
Row boxesOf(const Drawing& drawing, std::size_t index, const std::vector<int>& sides) {
    const BoxLine& line = drawing[index];
    const Row segments = line.segments();
    Row row{line.line};
    std::size_t bar = 0;
    for (std::size_t side = 0; side + 1 < sides.size(); ++side) {
        while (bar < line.posts.size() && line.posts[bar] <= sides[side]) {
            ++bar;
        }
        const Cell content = segments.cells.at(bar);
        const bool isBetweenBars = bar > 0 && bar < line.posts.size();
        const bool hasSides = isBetweenBars && line.posts[bar - 1] == sides[side] &&
                              line.posts[bar] == sides[side + 1];
        const int middle = (sides[side] + sides[side + 1]) / 2;
        const bool isClosed = hasSides && !lacksStroke(drawing, index - 1, middle) &&
                              !lacksStroke(drawing, index + 1, middle);
        const bool isSymbol = !content.empty() && !labelNumber(content) && !isWording(content);
        if (isBetweenBars && !hasSides && isSymbol) {
            throw InputError(row.placeOf(content),
                             phrase("Import", "\"%1\" is in no box: the lines around it do not "
                                              "line up with the others.")
                                 .arg(excerpt(content)));
        }
        row.add(isClosed || (hasSides && (isSymbol || isWording(content))) ? content : Cell());
    }
    return row;
}

struct Flanks {
    bool left = false;
    bool right = false;
};

/// Whether there are cells outside the outer bars, as in "B | . | B" or beside coordinates.
Flanks flanksOf(const Drawing& drawing) {
    Flanks flanks;
    for (const BoxLine& line : drawing) {
        if (line.isOpen && !line.posts.empty()) {
            return {true, true};
        }
        if (line.isRow()) {
            const Row row = line.segments();
            flanks.left |= !row.cells.front().empty() && !isWording(row.cells.front());
            flanks.right |= !row.cells.back().empty() && !isWording(row.cells.back());
        }
    }
    return flanks;
}

Row segmentsWithin(const BoxLine& line, Flanks flanks) {
    Row row = line.segments();
    row.cells.erase(row.cells.end() - (flanks.right ? 0 : 1), row.cells.end());
    row.cells.erase(row.cells.begin(), row.cells.begin() + (flanks.left ? 0 : 1));
    return row;
}

/// Whether each box is several lines high, with its symbol on one of them.
bool hasTallBoxes(const Drawing& drawing) {
    std::vector<int> heights = {0};
    int filled = 0;
    for (const BoxLine& line : drawing) {
        if (line.isRule && heights.back() > 0) {
            heights.push_back(0);
            filled = 0;
        } else if (line.isRow()) {
            ++heights.back();
            filled += isBlankRow(line.segments()) ? 0 : 1;
            if (filled > 1) {
                return false;
            }
        }
    }
    heights.pop_back();
    return heights.size() > 1 && heights[0] > 1 &&
           std::ranges::count(heights, heights[0]) == std::ssize(heights);
}

/// A Markdown table must have a heading, even a blank one, and its only rule comes after that.
void dropMarkdownHeading(const Drawing& drawing, Rows& rows) {
    const auto first = std::ranges::find_if(drawing, &BoxLine::isRow);
    const auto heading =
        std::ranges::find(rows, first->line.number, [](const Row& row) { return row.line.number; });
    if (rows.end() - heading < 2) {
        return;
    }
    const auto countOf = [&](Cell symbol) {
        std::ptrdiff_t count = 0;
        for (const Row& row : rows) {
            count += std::ranges::count(row.cells, symbol);
        }
        return count;
    };
    const Row& second = *(heading + 1);
    const bool hasShortRule = std::ranges::count(second.cells, "-") == second.width() &&
                              countOf("-") == second.width() && countOf("") + countOf(".") > 0;
    const bool hasRule = std::ranges::count_if(drawing, &BoxLine::isRule) == 1 &&
                         first + 1 != drawing.end() && (first + 1)->isRule &&
                         (first + 1)->line.text.starts_with('|');
    const bool isBlank = isBlankRow(*heading);
    if (hasShortRule) {
        rows.erase(isBlank ? heading : heading + 1, heading + 2);
    } else if (hasRule && isBlank) {
        rows.erase(heading);
    }
}

} // namespace

std::optional<Sheet> cutAtBars(const std::vector<Line>& lines) {
    const auto couldHaveBar = [](const Line& line) {
        return std::ranges::any_of(line.text, [](char c) { return c == '|' || (c & 0x80) != 0; });
    };
    if (std::ranges::none_of(lines, couldHaveBar)) {
        return std::nullopt;
    }
    const Drawing drawing(lines.begin(), lines.end());
    if (!hasBoxes(drawing)) {
        return std::nullopt;
    }
    const std::vector<int> sides = alignedSides(drawing);
    const Flanks flanks = flanksOf(drawing);
    const bool isTall = hasTallBoxes(drawing);
    Sheet sheet{Ruling::Boxes};
    for (std::size_t index = 0; index < drawing.size(); ++index) {
        const BoxLine& line = drawing[index];
        if (!line.isRow()) {
            // With the sides known, anything but words beside the boxes is a coordinate.
            if (!line.isRule && (sides.empty() || isWording(line.line.text))) {
                sheet.add(wordsOf(line.line));
            }
            continue;
        }
        Row row = sides.empty() ? segmentsWithin(line, flanks) : boxesOf(drawing, index, sides);
        if (!isTall || index == 0 || !drawing[index - 1].isRow() || sheet.rows.empty()) {
            sheet.add(std::move(row));
        } else if (!isBlankRow(row)) {
            sheet.rows.back() = std::move(row);
        }
    }
    dropMarkdownHeading(drawing, sheet.rows);
    return sheet;
}

} // namespace caracole::loose
