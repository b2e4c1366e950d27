#include "solver/format/grid.h"
#include "solver/format/loose/cells/rows.h"
#include "solver/format/loose/cells/tally.h"
#include "solver/format/loose/cells/words.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace caracole::loose {
namespace {

/// A line of a drawing with boxes, measured in characters.
struct BoxLine {
    explicit BoxLine(const Line& source);

    Line line;
    /// Whether it is drawn between rows, as "+---+---+" is.
    bool isRule = false;
    /// Whether it is a rule that does not begin with a corner.
    bool isOpen = false;
    /// The column of each bar, or in a rule of each junction.
    std::vector<int> posts;
    /// For each column of a rule, whether a line is drawn there.
    std::vector<bool> strokes;

    /// The text before the first bar, between the bars, and after the last.
    Row segments() const;
    bool isRow() const { return !isRule && !posts.empty(); }
    /// "|___|_B_|" is the last line of its boxes.
    bool isFloor() const {
        return isRow() && posts.size() > 1 && posts[1] - posts[0] > 2 &&
               line.text.find("_|") != std::string_view::npos;
    }
};

/// Tells "|---|---|" and "+-+-+" from a row of empty squares such as "| - | - |" or "|_|_|".
bool isRuleText(std::string_view text) {
    if (text.starts_with("+---") && text.ends_with("---+")) {
        return true; // whatever stands between two grids
    }
    bool hasBar = false;
    bool hasJunction = false;
    int longestRun = 0;
    int run = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view character = firstCharacter(rest);
        rest.remove_prefix(character.size());
        run = isStroke(character) ? run + 1 : 0;
        longestRun = std::max(longestRun, run);
        hasBar = hasBar || isBar(character);
        hasJunction = hasJunction || isJunction(character);
        if (run == 0 && !isBar(character) && !isJunction(character) && !isSpace(character) &&
            character != ":" && character != ">") {
            return false;
        }
    }
    if (hasJunction || !hasBar) {
        return longestRun > 0;
    }
    return text.find('_') == std::string_view::npos &&
           (longestRun > 2 || text.find(':') != std::string_view::npos);
}

Cell withoutPadding(Cell cell) {
    cell = withoutSpaces(cell);
    while (cell.starts_with('_')) {
        cell.remove_prefix(1);
    }
    while (cell.ends_with('_')) {
        cell.remove_suffix(1);
    }
    // A box can be filled with its symbol, as in "|XXX|".
    const Cell first = firstCharacter(cell);
    const bool isFilled = characterCount(cell) > 2 &&
                          (isHoleMark(first) || isAmong(first, "X x / : ░ ▒")) &&
                          cell.substr(first.size()) == cell.substr(0, cell.size() - first.size());
    return isFilled ? first : cell;
}

BoxLine::BoxLine(const Line& source) : line(source), isRule(isRuleText(source.text)) {
    constexpr int mostPosts = 3 * Board::largestSide;
    isOpen = isRule && isStroke(firstCharacter(line.text));
    int column = 0;
    for (std::string_view rest = line.whole; !rest.empty();) {
        const std::string_view character = firstCharacter(rest);
        rest.remove_prefix(character.size());
        // Several rows can share a line.
        const bool isOwn = character.data() >= line.text.data() &&
                           character.data() < line.text.data() + line.text.size();
        if (isOwn && (isBar(character) || (isRule && isJunction(character)))) {
            posts.push_back(column);
        }
        if (posts.size() > mostPosts) {
            throw InputError(line.start(), boardTooLarge());
        }
        if (isRule) {
            strokes.push_back(isStroke(character) || character == ":");
        }
        const bool hasNoWidth = character.size() > 1 && isAmong(character, "\uFE0E \uFE0F");
        column += hasNoWidth ? 0 : 1;
    }
}

Row BoxLine::segments() const {
    Row row{line};
    std::size_t start = 0;
    for (std::size_t at = 0; at < line.text.size();) {
        const std::string_view character = firstCharacter(line.text.substr(at));
        if (isBar(character)) {
            row.add(withoutPadding(line.text.substr(start, at - start)));
            start = at + character.size();
        }
        at += character.size();
    }
    row.add(withoutPadding(line.text.substr(start)));
    return row;
}

using Drawing = std::vector<BoxLine>;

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

/// Whether just one row ends elsewhere than the others, and no line around it follows suit.
bool hasSlip(const Drawing& drawing) {
    std::map<std::pair<int, std::size_t>, std::vector<std::size_t>> rowsByShape;
    for (std::size_t index = 0; index < drawing.size(); ++index) {
        if (const BoxLine& line = drawing[index]; line.isRow()) {
            rowsByShape[{line.posts.front(), line.posts.size()}].push_back(index);
        }
    }
    if (rowsByShape.size() != 2 ||
        rowsByShape.begin()->first.first != rowsByShape.rbegin()->first.first) {
        return false;
    }
    return std::ranges::any_of(rowsByShape, [&](const auto& shape) {
        const std::size_t row = shape.second.front();
        const auto overhangs = [&](std::size_t rule, std::size_t beyond) {
            return rule < drawing.size() && drawing[rule].isRule &&
                   drawing[rule].posts.size() > drawing[row].posts.size() &&
                   (beyond >= drawing.size() || !drawing[beyond].isRow());
        };
        return shape.second.size() == 1 &&
               (std::ranges::none_of(drawing, &BoxLine::isRule) || overhangs(row - 1, row - 2) ||
                overhangs(row + 1, row + 2));
    });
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

InputError inNoBox(const Row& row, Cell symbol) {
    return {row.placeOf(symbol),
            phrase("Import", "\"%1\" is in no box: the lines around it do not line up with the "
                             "others.")
                .arg(excerpt(symbol))};
}

/// Unlike a coordinate, it stands beside one row only.
void refuseSymbolOutside(const Drawing& drawing) {
    std::vector<std::pair<Row, Cell>> outside;
    for (const BoxLine& line : drawing) {
        const Row row = line.isRow() ? line.segments() : Row{line.line, {""}};
        for (const Cell cell : {row.cells.front(), row.cells.back()}) {
            if (!cell.empty() && fitsOneSquare(cell) && !labelNumber(cell) && !isArrow(cell)) {
                outside.emplace_back(Row{line.line}, cell);
            }
        }
    }
    if (outside.size() == 1) {
        throw inNoBox(outside[0].first, outside[0].second);
    }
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
            throw inNoBox(row, content);
        }
        row.add(isClosed || (hasSides && (isSymbol || isWording(content))) ? content : Cell());
    }
    return row;
}

/// Once its spaces are squeezed, a gap between boxes looks like an empty box.
void refuseLostGaps(const Drawing& drawing) {
    const auto gapped = std::ranges::find_if(drawing, [](const BoxLine& line) {
        return line.isRule && line.line.text.find("-+ ") != std::string_view::npos;
    });
    if (gapped != drawing.end() && std::ranges::none_of(drawing, [](const BoxLine& line) {
            return line.isRow() && isWording(line.line.text);
        })) {
        throw InputError(
            gapped->line.start(),
            phrase("Import", "These boxes have a gap, and do not line up, so it is unclear where "
                             "it is. Copy the drawing with all its spaces."));
    }
}

struct Margins {
    bool left = false;
    bool right = false;
};

/// Whether there are cells outside the outer bars, as in "B | . | B" or beside coordinates.
Margins marginsOf(const Drawing& drawing) {
    Margins margins;
    for (const BoxLine& line : drawing) {
        if (line.isOpen && !line.posts.empty()) {
            return {true, true};
        }
        if (line.isRow()) {
            const Row row = line.segments();
            margins.left |= !row.cells.front().empty() && !isWording(row.cells.front());
            margins.right |= !row.cells.back().empty() && !isWording(row.cells.back());
        }
    }
    return margins;
}

Row segmentsWithin(const BoxLine& line, Margins margins) {
    Row row = line.segments();
    row.cells.erase(row.cells.end() - (margins.right ? 0 : 1), row.cells.end());
    row.cells.erase(row.cells.begin(), row.cells.begin() + (margins.left ? 0 : 1));
    return row;
}

/// Whether each box is several lines high, with its symbol on one of them.
bool hasTallBoxes(const Drawing& drawing) {
    const auto isBare = [](Cell cell) { return cell.empty() || isAmong(cell, "# / : ░ ▒"); };
    std::vector<int> heights = {0};
    int filled = 0;
    for (const BoxLine& line : drawing) {
        if (line.isRow()) {
            ++heights.back();
            filled += std::ranges::all_of(line.segments().cells, isBare) ? 0 : 1;
        }
        if (filled > 1) {
            return false;
        }
        if ((line.isRule || line.isFloor()) && heights.back() > 0) {
            heights.push_back(0);
            filled = 0;
        }
    }
    heights.pop_back();
    return heights.size() > 1 && heights[0] > 1 &&
           std::ranges::count(heights, heights[0]) == std::ssize(heights);
}

/// "|-|-|" is a rule in Markdown, where other squares are blank or dots and none is a dash.
void findShortRule(Drawing& drawing) {
    Tally symbols;
    for (const BoxLine& line : drawing) {
        symbols.add(line.isRow() ? segmentsWithin(line, {}) : Row{line.line});
    }
    const auto first = std::ranges::find_if(drawing, &BoxLine::isRow);
    if (drawing.end() - first > 2 && first[1].isRow() && (symbols.has("") || symbols.has("."))) {
        const Row second = segmentsWithin(first[1], {});
        first[1].isRule = std::ranges::count(second.cells, "-") == second.width() &&
                          symbols.has("-") && symbols.counts.at("-") == second.width();
    }
}

/// A Markdown table must have a heading, even a blank one, and its only rule comes after that.
Drawing withoutMarkdownHeadings(Drawing drawing) {
    findShortRule(drawing);
    const auto isRuleAt = [&](std::size_t at) { return at < drawing.size() && drawing[at].isRule; };
    Drawing rest;
    for (std::size_t at = 0; at < drawing.size(); ++at) {
        if (!isRuleAt(at) || !drawing[at].line.text.starts_with('|') || rest.empty() ||
            !rest.back().isRow() || isRuleAt(at - 2) || isRuleAt(at + 2) ||
            at + 1 == drawing.size()) {
            rest.push_back(drawing[at]);
        } else if (rest.back().segments().isBlank()) {
            rest.pop_back();
        }
    }
    return rest;
}

} // namespace

std::optional<Sheet> cutAtBars(const std::vector<Line>& lines) {
    const auto couldHaveBar = [](const Line& line) {
        return std::ranges::any_of(line.text, [](char c) { return c == '|' || (c & 0x80) != 0; });
    };
    if (std::ranges::none_of(lines, couldHaveBar)) {
        return std::nullopt;
    }
    const Drawing drawing = withoutMarkdownHeadings({lines.begin(), lines.end()});
    if (!hasBoxes(drawing)) {
        return std::nullopt;
    }
    const std::vector<int> sides = hasSlip(drawing) ? std::vector<int>() : alignedSides(drawing);
    if (sides.empty()) {
        refuseLostGaps(drawing);
    } else {
        refuseSymbolOutside(drawing);
    }
    const bool isMarkdown = drawing.size() < lines.size();
    const Margins margins = marginsOf(drawing);
    const bool isTall = hasTallBoxes(drawing);
    Sheet sheet{Ruling::Boxes};
    for (std::size_t index = 0; index < drawing.size(); ++index) {
        const BoxLine& line = drawing[index];
        if (!line.isRow()) {
            // With the sides known, nothing but words can matter to the layout.
            if (!line.isRule && ((sides.empty() && !isMarkdown) || isWording(line.line.text))) {
                sheet.add(wordsOf(line.line));
            } else if (!line.isRule) {
                sheet.outside.push_back(line.line);
            }
            continue;
        }
        Row row = sides.empty() ? segmentsWithin(line, margins) : boxesOf(drawing, index, sides);
        if (!isTall || index == 0 || !drawing[index - 1].isRow() || drawing[index - 1].isFloor() ||
            sheet.rows.empty()) {
            sheet.add(std::move(row));
        } else if (row.width() == sheet.rows.back().width() &&
                   std::ranges::count(row.cells, "") <
                       std::ranges::count(sheet.rows.back().cells, "")) {
            sheet.rows.back() = std::move(row);
        }
    }
    return sheet;
}

} // namespace caracole::loose
