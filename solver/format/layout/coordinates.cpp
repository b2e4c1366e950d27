#include "solver/format/cells/words.h"
#include "solver/format/layout/margins.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace caracole::loose {
namespace {

/// A label's place in its sequence: its number, or 1 for "a".
std::optional<int> ordinalOf(Cell label) {
    if (const std::optional<int> number = labelNumber(label)) {
        return number;
    }
    if (label.empty() || label.size() > 3 || !std::ranges::all_of(label, ascii::isLetter)) {
        return std::nullopt;
    }
    return parseSquare(std::string(label) + "1", 1)->column + 1;
}

/// What the rows that cannot be labels hold.
struct Body {
    int width = 0;
    bool hasRanks = false;
    bool hasDigits = false;
    bool hasLetterA = false;
    /// How many other rows could be labels.
    int sequences = 0;
};

Body bodyOf(const Rows& rows) {
    Body body;
    int count = 0;
    int steps = 0;
    std::optional<int> previous;
    for (const Row& row : rows) {
        if (isSequence(filledCells(row))) {
            ++body.sequences;
            continue;
        }
        if (hasWording(row)) {
            continue;
        }
        const std::optional<int> rank = ordinalOf(row.cells.front());
        steps += rank && previous && std::abs(*rank - *previous) == 1 ? 1 : 0;
        previous = rank;
        ++count;
        body.width = std::max(body.width, row.width());
        for (const Cell cell : row.cells) {
            body.hasDigits = body.hasDigits || labelNumber(cell) > 0;
            body.hasLetterA = body.hasLetterA || cell == "a" || cell == "A";
        }
    }
    body.hasRanks = steps > 0 && steps >= count - 2;
    return body;
}

bool isFileLabels(const Row& row, const Body& body) {
    const std::vector<Cell> labels = filledCells(row);
    if (body.width == 0 || !isSequence(labels)) {
        return false;
    }
    if (body.hasRanks && std::ssize(labels) < body.width) {
        return true;
    }
    // Without ranks they could be lettered pieces or step numbers, whose like would stand below.
    if (labelNumber(labels.front())) {
        return !body.hasDigits && labels.size() > 2;
    }
    const bool areCapitals = ascii::isUpper(labels.front()[0]);
    return !body.hasLetterA && (!areCapitals || (labels.size() > 2 && body.sequences == 1));
}

/// Whether it has no pieces, and either only numbers or one that cannot be a rank.
bool couldBeStepNumbers(const Rows& grid) {
    bool hasOtherNumber = false;
    bool hasPlainSquare = false;
    for (const Row& row : grid) {
        for (const Cell cell : row.cells) {
            if (!cell.empty() && !labelNumber(cell) && !isUnnumberedMark(cell) &&
                !isCrossedOut(cell) && cell != "-1") {
                return false;
            }
            hasPlainSquare = hasPlainSquare || !labelNumber(cell);
            hasOtherNumber = hasOtherNumber || (labelNumber(cell) > 0 && cell != row.cells.front());
        }
    }
    return hasOtherNumber || !hasPlainSquare;
}

bool standsTwice(const std::vector<Cell>& labels, const Rows& grid) {
    std::map<int, int> counts;
    for (const Row& row : grid) {
        for (const Cell cell : row.cells) {
            ++counts[labelNumber(cell).value_or(-1)];
        }
    }
    return labels.size() > 2 && std::ranges::all_of(labels, [&](Cell label) {
               return labelNumber(label) == 0 || counts[labelNumber(label).value_or(0)] > 1;
           });
}

/// Whether a sequence beside a grid with no file labels numbers its rows. Step numbers can count
/// down a side as ranks do, but then they stand nowhere else.
bool areRanksAlone(const std::vector<Cell>& labels, const Rows& grid) {
    const bool couldBeSquares = labels.size() == 2 && std::ranges::count(labels, "0") > 0;
    return labelNumber(labels.front()) && !couldBeSquares &&
           (!couldBeStepNumbers(grid) || standsTwice(labels, grid));
}

} // namespace

bool isSequence(std::vector<Cell> labels) {
    const std::size_t half = labels.size() / 2;
    if (half > 1 && std::equal(labels.begin(), labels.begin() + std::ssize(labels) / 2,
                               labels.begin() + std::ssize(labels) / 2, labels.end())) {
        labels.resize(half);
    }
    if (labels.size() < 2 || !ordinalOf(labels.front()) || !ordinalOf(labels.back())) {
        return false;
    }
    if (ordinalOf(labels.front()) > ordinalOf(labels.back())) {
        std::reverse(labels.begin(), labels.end());
    }
    const bool areNumbers = labelNumber(labels.front()).has_value();
    int expected = *ordinalOf(labels.front());
    if (expected > 1) {
        return false;
    }
    return std::ranges::all_of(labels, [&](Cell label) {
        const int wanted = expected++;
        return ordinalOf(label) == wanted && labelNumber(label).has_value() == areNumbers;
    });
}

std::vector<Cell> filledCells(const Row& row) {
    std::vector<Cell> cells = row.cells;
    std::erase(cells, "");
    return cells;
}

bool dropFileLabels(Rows& rows) {
    const Body body = bodyOf(rows);
    return std::erase_if(rows, [&](const Row& row) { return isFileLabels(row, body); }) > 0;
}

void dropRankLabels(Rows& grid, bool hadFileLabels, Interpretation& how) {
    if (grid.size() < 2) {
        return;
    }
    for (const bool isLeft : {true, false}) {
        std::vector<Cell> labels;
        for (const Row& row : grid) {
            labels.push_back(row.width() < 2 ? "" : isLeft ? row.cells.front() : row.cells.back());
        }
        if (!isSequence(labels) || (!hadFileLabels && !areRanksAlone(labels, grid))) {
            continue;
        }
        for (Row& row : grid) {
            row.cells.erase(isLeft ? row.cells.begin() : row.cells.end() - 1);
        }
        if (isLeft && labelNumber(labels.back()) != 1) {
            how.remarks.push_back(phrase("Import", "The grid's own coordinates are not used: the "
                                                   "bottom left square is a1."));
        }
    }
}

} // namespace caracole::loose
