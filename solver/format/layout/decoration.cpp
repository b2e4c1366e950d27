#include "solver/format/cells/cutters.h"
#include "solver/format/cells/words.h"
#include "solver/format/layout/margins.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <map>
#include <set>

namespace caracole::loose {
namespace {

bool couldBeRule(const Row& row) {
    return row.line.text.size() > 2 && row.line.text.find(' ') == std::string_view::npos &&
           std::ranges::all_of(row.cells,
                               [](Cell cell) { return isStroke(cell) || isAmong(cell, "+ ~ *"); });
}

void dropRules(Rows& rows) {
    std::set<Cell> symbols;
    int width = 0;
    for (const Row& row : rows) {
        if (!couldBeRule(row) && !hasWording(row)) {
            symbols.insert(row.cells.begin(), row.cells.end());
            width = std::max(width, row.width());
        }
    }
    const bool hasEmptyMark = std::ranges::any_of(symbols, isEmptyMark);
    const auto isRule = [&](const Row& row) {
        if (!couldBeRule(row)) {
            return false;
        }
        const Cell first = row.cells.front();
        if (symbols.contains(first)) {
            return row.width() > width + 1;
        }
        // Dashes that the grid has nowhere else may be its only empty squares.
        return !isEmptyMark(first) || hasEmptyMark || (width > 0 && row.width() > width + 1);
    };
    std::erase_if(rows, isRule);
}

/// The numbers of "8", "4 3" or "4x3". Empty for any other text.
std::vector<int> sizesIn(std::string_view text) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789"), text.size());
    const std::optional<int> first = ascii::parseCount(text.substr(0, end));
    std::string_view rest = withoutSpaces(text.substr(end));
    if (first && rest.empty()) {
        return {*first};
    }
    if (isAmong(firstCharacter(rest), "x X × ,")) {
        takeCharacter(rest);
    }
    const std::optional<int> second = ascii::parseCount(withoutSpaces(rest));
    return first && second ? std::vector{*first, *second} : std::vector<int>();
}

void dropSizeLine(Rows& rows) {
    const auto first = std::ranges::find_if_not(rows, hasWording);
    if (rows.end() - first < 2) {
        return;
    }
    const std::vector<int> sizes = sizesIn(first->line.text);
    const int width = (first + 1)->width();
    const bool isProduct = sizes.size() == 2 && !std::ranges::all_of(first->cells, [](Cell cell) {
                               return labelNumber(cell).has_value();
                           });
    if (std::ranges::count(sizes, width) > 0 && (first->width() != width || isProduct)) {
        rows.erase(first);
    }
}

/// A heading can be too short to show that it is words, as "HW 2", "No. 5" and "(a)" are.
void dropShortHeading(Rows& rows) {
    if (rows.size() < 3 || hasWording(rows.front())) {
        return;
    }
    const Line& line = rows.front().line;
    const std::vector<Cell> words = wordsOf(line).cells;
    const bool isNumbered = words.size() == 2 && words[0].size() > 1 && words[0].size() < 5 &&
                            ascii::isUpper(words[0][0]) &&
                            words[0].find_first_not_of("WBKNPwbknp.") != Cell::npos &&
                            labelNumber(words[1]) > 0;
    const bool isItem = words.size() == 1 && words[0].size() < 5 && words[0].ends_with(')');
    const auto isAlike = [&](const Row& row) {
        return !hasWording(row) &&
               row.line.text.find_first_of(isItem ? ")" : "123456789") != std::string_view::npos;
    };
    if ((isNumbered || isItem) && std::none_of(rows.begin() + 1, rows.end(), isAlike)) {
        rows.erase(rows.begin());
    }
}

} // namespace

bool hasWording(const Row& row) {
    const bool isDownArrow = row.width() == 1 && isAmong(row.cells[0], "v V");
    return isDownArrow || std::ranges::any_of(row.cells, isWording);
}

int usualWidth(const Rows& rows) {
    std::map<int, int> counts;
    int usual = 0;
    for (const Row& row : rows) {
        if (!hasWording(row)) {
            const int count = ++counts[row.width()];
            usual = count > counts[usual] ? row.width() : usual;
        }
    }
    return usual;
}

void dropDecoration(Rows& rows) {
    dropRules(rows);
    dropShortHeading(rows);
    dropSizeLine(rows);
}

Message skippedLine(const Line& line) {
    return phrase("Import", "Line %1 was skipped: \"%2\"").arg(line.number).arg(excerpt(line.text));
}

} // namespace caracole::loose
