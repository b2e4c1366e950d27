#include "solver/format/layout/rectangle.h"

#include "solver/format/cells/words.h"
#include "solver/format/grid.h"
#include "solver/format/layout/margins.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

namespace caracole::loose {
namespace {

int widestOf(const Rows& grid) {
    return std::ranges::max_element(grid, {}, &Row::width)->width();
}

/// The column of the text in which each cell ends. Empty if a cell has none of its own.
std::vector<int> textColumns(const Row& row) {
    std::vector<int> columns;
    const char* from = row.line.whole.data();
    for (const Cell cell : row.cells) {
        if (cell.empty() || cell.data() < from) {
            return {};
        }
        const char* end = cell.data() + cell.size();
        columns.push_back((columns.empty() ? 0 : columns.back()) + characterCount({from, end}));
        from = end;
    }
    return columns;
}

/// The evenly spaced columns of the text that a grid's cells stand in.
struct Lattice {
    int left = std::numeric_limits<int>::max();
    int pitch = 0;
    int width = 0;
};

std::optional<Lattice> latticeOf(const Rows& grid) {
    Lattice lattice;
    int right = 0;
    int nearest = std::numeric_limits<int>::max();
    std::optional<int> origin;
    for (const Row& row : grid) {
        const std::vector<int> columns = textColumns(row);
        if (columns.empty() || row.line.whole.find_first_of("\t/") != std::string_view::npos) {
            return std::nullopt;
        }
        origin = origin.value_or(columns.front());
        lattice.left = std::min(lattice.left, columns.front());
        right = std::max(right, columns.back());
        for (std::size_t cell = 0; cell < columns.size(); ++cell) {
            lattice.pitch = std::gcd(lattice.pitch, columns[cell] - *origin);
            nearest = cell == 0 ? nearest : std::min(nearest, columns[cell] - columns[cell - 1]);
        }
    }
    if (lattice.pitch != nearest) {
        return std::nullopt;
    }
    lattice.width = (right - lattice.left) / lattice.pitch + 1;
    return lattice;
}

bool hasInnerGap(const Row& row, const Lattice& lattice) {
    const std::vector<int> columns = textColumns(row);
    return (columns.back() - columns.front()) / lattice.pitch >= row.width();
}

void spreadOver(const Lattice& lattice, Row& row, Cell gap) {
    std::vector<Cell> cells(lattice.width, gap);
    const std::vector<int> columns = textColumns(row);
    for (std::size_t cell = 0; cell < columns.size(); ++cell) {
        cells[(columns[cell] - lattice.left) / lattice.pitch] = row.cells[cell];
    }
    row.cells = std::move(cells);
}

/// Whether the cells are clues and open squares, and the largest clue counts them all. Then no
/// cell is missing by a slip.
bool isCountedByLargestClue(const Rows& grid) {
    int largest = 0;
    int squares = 0;
    int openSquares = 0;
    for (const Row& row : grid) {
        for (const Cell cell : row.cells) {
            const bool isOpen = isUnnumberedMark(cell);
            if (isOpen || labelNumber(cell)) {
                largest = std::max(largest, labelNumber(cell).value_or(0));
                openSquares += isOpen ? 1 : 0;
                ++squares;
            } else if (!cell.empty() && !isCrossedOut(cell) && cell != "-1") {
                return false;
            }
        }
    }
    // With few, it could be a whole numbering that has lost a cell.
    return 4 * openSquares > squares && largest == squares;
}

/// Reads the outline of a Hidato. Returns false if the columns of the text do not show it.
bool fillGapsAmongClues(Rows& grid, Ruling ruling, Interpretation& how) {
    if (!isCountedByLargestClue(grid)) {
        return false;
    }
    const std::optional<Lattice> lattice =
        ruling == Ruling::Spaces ? latticeOf(grid) : Lattice{.pitch = 2, .width = widestOf(grid)};
    if (!lattice || lattice->pitch < 2 || lattice->width > Board::largestSide ||
        std::ranges::count(grid, lattice->width, &Row::width) == std::ssize(grid)) {
        return false;
    }
    for (Row& row : grid) {
        if (ruling == Ruling::Spaces) {
            spreadOver(*lattice, row, Cell());
        } else {
            row.cells.resize(lattice->width);
        }
    }
    how.remarks.push_back(phrase("Import", "Gaps in the grid were read as holes."));
    return true;
}

/// A program prints a square that its route does not visit as spaces, and an editor strips those.
bool fillGapAmongSteps(Rows& grid, Interpretation& how) {
    std::set<int> numbers;
    int cells = 0;
    for (const Row& row : grid) {
        cells += row.width();
        for (const Cell cell : row.cells) {
            numbers.insert(labelNumber(cell).value_or(-1));
        }
    }
    const bool areSteps =
        std::ssize(numbers) == cells && *numbers.rbegin() == cells && !numbers.contains(-1);
    const std::optional<Lattice> lattice = areSteps ? latticeOf(grid) : std::nullopt;
    if (!lattice || lattice->pitch < 2 || lattice->width * std::ssize(grid) != cells + 1) {
        return false;
    }
    for (Row& row : grid) {
        spreadOver(*lattice, row, row.line.text.substr(0, 0));
    }
    how.remarks.push_back(phrase("Import", "The gap was read as a square that is not visited."));
    return true;
}

bool hasLongCell(const Row& row) {
    return std::ranges::any_of(row.cells, [](Cell cell) { return characterCount(cell) > 1; });
}

/// Reads a shape that is drawn by leaving squares out.
void fillGaps(Rows& grid, const Hints& hints, Interpretation& how) {
    const std::optional<Lattice> lattice =
        std::ranges::any_of(grid, hasLongCell) ? std::nullopt : latticeOf(grid);
    if (!lattice || lattice->width > 2 * Board::largestSide) {
        return;
    }
    const auto isGapped = [&](const Row& row) { return hasInnerGap(row, *lattice); };
    const auto isIndented = [&](const Row& row) { return textColumns(row)[0] > lattice->left; };
    const bool isEven = std::ranges::count(grid, widestOf(grid), &Row::width) == std::ssize(grid);
    if (isEven && (lattice->pitch == 1 || std::ranges::none_of(grid, isGapped))) {
        return;
    }
    // One short row is more likely a slip than a shape.
    const bool isShape =
        lattice->pitch > 1 && !isEven && hasEmptyMarks(grid) && widestOf(grid) == lattice->width &&
        (std::ranges::any_of(grid, isGapped) || std::ranges::any_of(grid, isIndented));
    const bool isExplained = explainsBlanks(hints);
    if (!isShape && !isExplained) {
        const int usual = usualWidth(grid);
        const auto odd = std::ranges::find_if(
            grid, [&](const Row& row) { return isEven ? isGapped(row) : row.width() != usual; });
        how.raise(Doubt::About::Legend, odd->line.end(),
                  phrase("Import", "%1 The gaps could be holes, empty squares or a slip.")
                      .arg(wrongRowLength(odd->width(), isEven ? lattice->width : usual)));
    }
    for (Row& row : grid) {
        spreadOver(*lattice, row, isShape && !isExplained ? Cell() : row.line.text.substr(0, 0));
    }
    if (isShape && !isExplained) {
        how.remarks.push_back(phrase("Import", "Gaps in the grid were read as holes."));
    }
}

/// Editors strip the tabs that end a line, and with them a row's last blank cells.
void restoreStrippedTabs(Rows& grid) {
    const int width = widestOf(grid);
    // A tab that is left shows another cause, and a first row may have lost those that began it.
    const auto isShort = [&](const Row& row) { return row.width() < width; };
    const bool wasStripped =
        std::ranges::none_of(grid,
                             [](const Row& row) {
                                 return row.cells.back().empty() ||
                                        std::ranges::count(row.cells, "-1") > 0;
                             }) &&
        (!isShort(grid.front()) ||
         std::ranges::count_if(grid, isShort) > (isShort(grid.back()) ? 2 : 1));
    for (std::size_t index = 0; index < grid.size(); ++index) {
        Row& row = grid[index];
        if (index > 0 && row.line.number > grid[index - 1].line.number + 1) {
            throw InputError({row.line.number - 1, 1},
                             phrase("Import", "This empty line may or may not be a row. Delete "
                                              "it, or write \".\" on each empty square."));
        }
        row.cells.resize(wasStripped ? width : row.width(),
                         row.line.text.substr(row.line.text.size()));
    }
}

} // namespace

bool isBlank(const Row& row) {
    return std::ranges::all_of(row.cells, &Cell::empty);
}

bool hasEmptyMarks(const Rows& grid) {
    return std::ranges::any_of(
        grid, [](const Row& row) { return std::ranges::any_of(row.cells, isEmptyMark); });
}

bool hasBlankEdge(const Rows& grid) {
    return isBlank(grid.front()) || isBlank(grid.back()) ||
           std::ranges::all_of(grid, [](const Row& row) { return row.cells.front().empty(); }) ||
           std::ranges::all_of(grid, [](const Row& row) { return row.cells.back().empty(); });
}

bool explainsBlanks(const Hints& hints) {
    return std::ranges::count(hints.legend, "", &Meaning::symbol) > 0;
}

void trimBlankMargins(Rows& grid) {
    const auto top = std::ranges::find_if_not(grid, isBlank);
    if (top == grid.end()) {
        return;
    }
    const auto bottom = std::find_if_not(grid.rbegin(), grid.rend(), isBlank).base();
    int left = std::numeric_limits<int>::max();
    int right = 0;
    std::ptrdiff_t filled = 0;
    std::ptrdiff_t marks = 0;
    std::ptrdiff_t numbers = 0;
    for (const Row& row : grid) {
        for (int column = 0; column < row.width(); ++column) {
            if (const Cell cell = row.cells[column]; !cell.empty()) {
                left = std::min(left, column);
                right = std::max(right, column + 1);
                ++filled;
                marks += isEmptyMark(cell) ? 1 : 0;
                numbers += labelNumber(cell) ? 1 : 0;
            }
        }
    }
    const std::ptrdiff_t area = (bottom - top) * (right - left);
    if (marks <= area - filled && (numbers < area || right - left < 2)) {
        return;
    }
    grid.erase(bottom, grid.end());
    grid.erase(grid.begin(), top);
    for (Row& row : grid) {
        row.cells.resize(std::min(right, row.width()));
        row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(left, row.width()));
    }
}

void squareOff(Rows& grid, Ruling ruling, const Hints& hints, Interpretation& how) {
    if (grid.size() > Board::largestSide) {
        throw InputError(grid[Board::largestSide].line.start(), boardTooLarge());
    }
    if (hints.legend.empty() && fillGapsAmongClues(grid, ruling, how)) {
        return;
    }
    if (ruling == Ruling::Spaces) {
        if (!fillGapAmongSteps(grid, how)) {
            fillGaps(grid, hints, how);
        }
    } else if (ruling == Ruling::Tabs && !hasEmptyMarks(grid)) {
        restoreStrippedTabs(grid);
    }
    const int width = std::max(usualWidth(grid), 1);
    for (const Row& row : grid) {
        if (row.width() != width) {
            throw InputError(row.width() > width ? row.placeOf(row.cells[width]) : row.line.end(),
                             wrongRowLength(row.width(), width));
        }
    }
}

} // namespace caracole::loose
