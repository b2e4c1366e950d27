#include "solver/format/loose/layout/margins.h"

#include "solver/format/loose/cells/rows.h"
#include "solver/format/loose/cells/tally.h"
#include "solver/format/loose/cells/words.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <cstdlib>

namespace caracole::loose {
namespace {

void dropRules(Rows& rows) {
    const auto couldBeRule = [](const Row& row) {
        return row.line.text.size() > 2 && row.line.text.find(' ') == std::string_view::npos &&
               std::ranges::all_of(
                   row.cells, [](Cell cell) { return isStroke(cell) || isAmong(cell, "+ ~ *"); });
    };
    const Rows others = rowsBut(rows, couldBeRule);
    const Tally symbols(others);
    const bool hasMarks = symbols.marksEmptySquares();
    const int width = widestOf(others);
    std::erase_if(rows, [&](const Row& row) {
        // Dashes that the grid has nowhere else may be its only empty squares.
        const Cell first = row.cells.front();
        const bool couldBeSquare = symbols.has(first) || (isEmptyMark(first) && !hasMarks);
        return couldBeRule(row) && (!couldBeSquare || (width > 0 && row.width() > width + 1));
    });
}

/// "HW 2", "N = 5" and "(a)" are too short to show that they are words.
bool isNumberOfExercise(const Rows& rows) {
    const std::vector<Cell> words = wordsOf(rows.front().line).cells;
    const Cell first = words.empty() ? Cell() : words.front();
    const bool isSetting = words.size() == 3 && words[1] == "=" && isStep(words[2]);
    const bool isItem = words.size() == 1 && first.ends_with(')');
    const bool isNumbered = words.size() == 2 && first.size() > 1 && ascii::isUpper(first[0]) &&
                            first.find_first_not_of("WBKNPwbknp.") != Cell::npos &&
                            isStep(words[1]);
    const auto isAlike = [&](const Row& row) {
        return !row.hasWording() && !isSequence(row.cells) &&
               row.line.text.find_first_of(isItem ? ")" : "123456789") != std::string_view::npos;
    };
    return isSetting || ((isNumbered || isItem) && first.size() < 5 &&
                         std::none_of(rows.begin() + 1, rows.end(), isAlike));
}

/// A label's place in its sequence: its number, or 1 for "a".
std::optional<int> ordinalOf(Cell label) {
    if (label.empty() || label.size() > 3 || !std::ranges::all_of(label, ascii::isLetter)) {
        return labelNumber(label);
    }
    return parseSquare(std::string(label) + "1", 1)->column + 1;
}

/// Whether the first cells count up or down, in one grid or two.
bool beginWithRanks(const Rows& rows) {
    int steps = 0;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const std::optional<int> above = ordinalOf(rows[row - 1].cells.front());
        const std::optional<int> rank = ordinalOf(rows[row].cells.front());
        steps += above && rank && std::abs(*rank - *above) == 1 ? 1 : 0;
    }
    return steps > 0 && steps + 2 >= std::ssize(rows);
}

/// Step numbers can count down a side as ranks do, but then they stand nowhere else.
bool areRanksOf(const std::vector<Cell>& labels, const Rows& rest) {
    if (!labelNumber(labels.front()) ||
        (labels.size() == 2 && std::ranges::count(labels, "0") > 0)) {
        return false;
    }
    const Tally symbols(rest);
    const std::set<int> numbers = stepsIn(rest);
    const auto standsAgain = [&](Cell label) {
        return !isStep(label) || numbers.contains(labelNumber(label).value_or(0));
    };
    return !symbols.hasNoPieces() ||
           (numbers.empty() ? symbols.count(std::not_fn(labelNumber)) > 0
                            : labels.size() > 2 && std::ranges::all_of(labels, standsAgain));
}

enum class Edge { Left, Right };

/// Returns the label of the lowest row, if the cells down that edge were labels.
std::optional<Cell> dropLabels(Rows& grid, Edge edge, bool hadFileLabels) {
    const auto columnIn = [&](const Row& row) { return edge == Edge::Left ? 0 : row.width() - 1; };
    std::vector<Cell> labels;
    for (const Row& row : grid) {
        labels.push_back(row.width() < 2 ? "" : row.cells[columnIn(row)]);
    }
    if (std::ranges::count(labels, "") > 0 || !isSequence(labels)) {
        return std::nullopt;
    }
    Rows rest = grid;
    for (Row& row : rest) {
        row.cells.erase(row.cells.begin() + columnIn(row));
    }
    if (!hadFileLabels && !areRanksOf(labels, rest)) {
        return std::nullopt;
    }
    grid = std::move(rest);
    return labels.back();
}

} // namespace

std::optional<std::pair<int, int>> sizeGivenBy(const Row& row, int width) {
    const std::string_view text = row.line.text;
    const std::size_t end = std::min(text.find_first_not_of("0123456789"), text.size());
    std::string_view rest = withoutSpaces(text.substr(end));
    const bool isProduct = isAmong(firstCharacter(rest), "x X ×");
    if (isProduct || rest.starts_with(',')) {
        takeCharacter(rest);
    }
    const std::optional<int> first = ascii::parseCount(text.substr(0, end));
    const std::optional<int> second =
        end == text.size() ? first : ascii::parseCount(withoutSpaces(rest));
    const bool isSize = first && second && (first == width || second == width) &&
                        (isProduct || row.width() != width);
    return isSize ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

bool isSequence(std::vector<Cell> labels) {
    std::erase(labels, "");
    const auto middle = labels.begin() + std::ssize(labels) / 2;
    if (labels.size() > 3 && std::equal(labels.begin(), middle, middle, labels.end())) {
        labels.erase(middle, labels.end());
    }
    if (labels.size() < 2) {
        return false;
    }
    if (ordinalOf(labels.front()) > ordinalOf(labels.back())) {
        std::ranges::reverse(labels);
    }
    const bool areNumbers = labelNumber(labels.front()).has_value();
    int expected = ordinalOf(labels.front()) == 0 ? 0 : 1;
    return std::ranges::all_of(labels, [&](Cell label) {
        return ordinalOf(label) == expected++ && labelNumber(label).has_value() == areNumbers;
    });
}

void dropDecoration(Rows& rows) {
    dropRules(rows);
    if (rows.size() > 2 && !rows.front().hasWording() && isNumberOfExercise(rows)) {
        rows.erase(rows.begin());
    }
    const auto first = std::ranges::find_if_not(rows, &Row::hasWording);
    if (rows.end() - first > 1 && sizeGivenBy(first[0], first[1].width())) {
        rows.erase(first);
    }
}

bool dropFileLabels(Rows& rows) {
    const auto couldBeLabels = [](const Row& row) { return isSequence(row.cells); };
    const auto sequences = std::ranges::count_if(rows, couldBeLabels);
    const Rows others = sequences > 0 ? rowsBut(rows, couldBeLabels) : Rows();
    const Tally symbols(others);
    const bool hasSteps = symbols.count(isStep) > 0;
    const int rankedWidth = beginWithRanks(others) ? widestOf(others) : 0;
    const auto areLabels = [&](const Row& row) {
        std::vector<Cell> labels = row.cells;
        std::erase(labels, "");
        if (!isSequence(labels) || std::ssize(labels) < rankedWidth) {
            return isSequence(labels);
        }
        // Without ranks they could be lettered pieces or step numbers, whose like would stand
        // below.
        if (labelNumber(labels.front())) {
            return !hasSteps && labels.size() > 2;
        }
        return !symbols.has("a") && !symbols.has("A") &&
               (ascii::isLower(labels[0][0]) || (labels.size() > 2 && sequences == 1));
    };
    return !others.empty() && std::erase_if(rows, areLabels) > 0;
}

void dropRankLabels(Layout& layout, bool hadFileLabels) {
    for (Rows& grid : layout.grids) {
        const std::optional<Cell> lowest = dropLabels(grid, Edge::Left, hadFileLabels);
        layout.hasOwnRanks = layout.hasOwnRanks || (lowest && labelNumber(*lowest) != 1);
        dropLabels(grid, Edge::Right, hadFileLabels);
    }
}

void dropBlankMargins(Rows& grid) {
    const auto top = std::ranges::find_if_not(grid, &Row::isBlank);
    const auto bottom = std::find_if_not(grid.rbegin(), grid.rend(), std::mem_fn(&Row::isBlank));
    int left = 0;
    int right = widestOf(grid);
    while (right > 0 && isBlankColumn(grid, right - 1)) {
        --right;
    }
    while (left < right && isBlankColumn(grid, left)) {
        ++left;
    }
    const Tally symbols(grid);
    const auto area = (bottom.base() - top) * (right - left);
    const auto blanks = area - symbols.count(std::not_fn(&Cell::empty));
    const bool isFullOfNumbers = right - left > 1 && symbols.count(labelNumber) == area;
    if (right == 0 || (symbols.count(isEmptyMark) <= blanks && !isFullOfNumbers)) {
        return;
    }
    grid = Rows(top, bottom.base());
    for (Row& row : grid) {
        row.cells.resize(std::min(right, row.width()));
        row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(left, row.width() - 1));
    }
}

} // namespace caracole::loose
