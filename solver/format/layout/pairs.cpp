#include "solver/format/layout/pairs.h"

#include "solver/format/cells/words.h"
#include "solver/format/layout/margins.h"

#include "solver/format/grid.h"
#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace caracole::loose {
namespace {

/// How many cells stand on each side of a row's words.
int flankOf(const Row& row) {
    const auto& cells = row.cells;
    return static_cast<int>(
        std::min(std::find_if(cells.begin(), cells.end(), isWording) - cells.begin(),
                 std::find_if(cells.rbegin(), cells.rend(), isWording) - cells.rbegin()));
}

void keepFlanks(Row& row, int flank) {
    if (row.width() > 2 * flank) {
        row.cells.erase(row.cells.begin() + flank, row.cells.end() - flank);
    }
}

bool isBlankColumn(const Rows& rows, int column) {
    return std::ranges::all_of(rows, [&](const Row& row) {
        return column >= row.width() || row.cells[column].empty() || isWording(row.cells[column]);
    });
}

std::set<Cell> piecesIn(std::span<const Row> rows, int fromColumn, int columns) {
    std::set<Cell> pieces;
    for (const Row& row : rows) {
        for (int column = fromColumn; column < row.width() && column - fromColumn < columns;
             ++column) {
            const Cell cell = row.cells[column];
            if (!cell.empty() && !isEmptyMark(cell) && !isHoleMark(cell) && !isAmong(cell, "x X")) {
                pieces.insert(cell);
            }
        }
    }
    return pieces;
}

/// A sign or a short word between two grids, such as "=", "16" or "now", has been cut into cells
/// like the squares. It shows by making its row longer, with symbols that the other rows lack.
bool dropSignsBetween(Rows& rows, int width) {
    const int flank = width / 2;
    const auto isLonger = [&](const Row& row) { return row.width() > width && !hasWording(row); };
    if (flank < 2 || width % 2 != 0 || std::ranges::none_of(rows, isLonger)) {
        return false;
    }
    Rows plain = rows;
    std::erase_if(plain, [&](const Row& row) { return row.width() != width || hasWording(row); });
    const std::set<Cell> pieces = piecesIn(plain, 0, flank);
    if (pieces.empty() || pieces != piecesIn(plain, flank, flank)) {
        return false;
    }
    std::set<Cell> symbols;
    for (const Row& row : plain) {
        symbols.insert(row.cells.begin(), row.cells.end());
    }
    const auto isSquare = [&](Cell cell) { return symbols.contains(cell) || isDot(cell); };
    bool hadSigns = false;
    for (Row& row : rows) {
        const std::span<const Cell> cells = row.cells;
        if (isLonger(row) && row.spaceBefore(flank) > 0 &&
            row.spaceBefore(row.width() - flank) > 0 && !std::ranges::all_of(cells, isSquare) &&
            std::ranges::all_of(cells.first(flank), isSquare) &&
            std::ranges::all_of(cells.last(flank), isSquare)) {
            keepFlanks(row, flank);
            hadSigns = true;
        }
    }
    return hadSigns;
}

bool dropWordsAmongSpaces(Rows& rows) {
    const int width = usualWidth(rows);
    int flank = width / 2;
    for (const Row& row : rows) {
        if (width == 0 && flankOf(row) > 1) {
            flank = flank == 0 ? flankOf(row) : std::min(flank, flankOf(row));
        }
    }
    bool hadWords = false;
    for (Row& row : rows) {
        const bool isBridge = row.width() > 2 * flank && hasWording(row) && flankOf(row) >= flank;
        if (isBridge && flank > 1 && width % 2 == 0) {
            keepFlanks(row, flank);
            hadWords = true;
        }
    }
    return dropSignsBetween(rows, width) || hadWords;
}

bool dropColumnOfWords(Rows& rows) {
    const int width = usualWidth(rows);
    const auto isBridge = [&](const Row& row) {
        const bool isInside = &row != &rows.front() && &row != &rows.back();
        return row.width() == width && hasWording(row) && flankOf(row) > 1 &&
               2 * flankOf(row) + 3 >= width && (isInside || !row.cells.front().empty());
    };
    const auto bridge = std::ranges::find_if(rows, isBridge);
    if (bridge == rows.end()) {
        return false;
    }
    const int flank = flankOf(*bridge);
    for (int column = flank; column < width - flank; ++column) {
        if (!isBlankColumn(rows, column)) {
            return false;
        }
    }
    for (Row& row : rows) {
        if (!hasWording(row) && row.width() != width) {
            throw InputError(row.line.end(), wrongRowLength(row.width(), width));
        }
        if (!hasWording(row) || isBridge(row)) {
            keepFlanks(row, flank);
        }
    }
    return true;
}

bool hasWideMiddle(const Row& row) {
    const int half = row.width() / 2;
    const int middle = row.spaceBefore(half);
    const bool hasTab = middle > 0 && *(row.cells[half].data() - 1) == '\t';
    for (int column = 1; column < row.width(); ++column) {
        // Coordinates keep their own distance.
        const bool isAfterLabel =
            half > 2 && labelNumber(row.cells[column - 1]) > 0 && column % half == 1;
        if (column != half && !isAfterLabel && !hasTab && row.spaceBefore(column) >= middle) {
            return false;
        }
    }
    return middle > 0;
}

} // namespace

bool dropWordsBetween(Sheet& sheet) {
    return sheet.ruling == Ruling::Spaces ? dropWordsAmongSpaces(sheet.rows)
                                          : dropColumnOfWords(sheet.rows);
}

bool hasArrowToLeft(const Rows& rows) {
    return std::ranges::any_of(rows, [](const Row& row) {
        const auto arrow = std::ranges::find_if(row.cells, isArrow);
        return arrow != row.cells.end() && flankOf(row) > 1 &&
               (arrow->starts_with('<') || isAmong(*arrow, "← ⇐ ⟵ ⟸")) && !arrow->ends_with('>');
    });
}

bool isRecolouring(const Rows& one, const Rows& other) {
    std::map<Cell, Cell> counterparts;
    const auto matches = [&](Cell cell, Cell counterpart) {
        // Among many letters, each has a counterpart of its own by chance.
        constexpr std::size_t mostSymbols = 4;
        return counterparts.try_emplace(cell, counterpart).first->second == counterpart &&
               counterparts.size() <= mostSymbols;
    };
    return std::ranges::equal(
        one, other,
        [&](const auto& cells, const auto& others) {
            return std::ranges::equal(cells, others, matches);
        },
        &Row::cells, &Row::cells);
}

Rows takeRightHalf(Rows& grid) {
    Rows right;
    for (Row& row : grid) {
        const auto middle = row.cells.begin() + (row.width() + 1) / 2;
        right.push_back({row.line, {middle, row.cells.end()}});
        row.cells.erase(middle, row.cells.end());
    }
    return right;
}

Rows takeGridBeside(Rows& grid, Ruling ruling, bool isAnnounced) {
    const int width = grid.front().width();
    if (width < 4 || std::ranges::count(grid, width, &Row::width) != std::ssize(grid)) {
        return {};
    }
    if (ruling == Ruling::Spaces && width % 2 == 0 && std::ranges::all_of(grid, hasWideMiddle)) {
        return takeRightHalf(grid);
    }
    // Blank columns part two grids only where a blank is not an empty square.
    const bool isBlankSpace = std::ranges::any_of(grid, [](const Row& row) {
        return std::ranges::any_of(row.cells,
                                   [](Cell c) { return isMissing(c) || isEmptyMark(c); });
    });
    // Where no box is drawn between the grids, the empty boxes beside that gap are squares.
    const auto isUndrawn = [&](int column) {
        return std::ranges::all_of(grid,
                                   [&](const Row& row) { return isMissing(row.cells[column]); });
    };
    const bool hasUndrawnMiddle = isUndrawn(width / 2);
    const auto isGap = [&](int column) {
        return hasUndrawnMiddle ? isUndrawn(column) : isBlankColumn(grid, column);
    };
    int flank = (width + 1) / 2;
    while (flank > 1 && (isBlankSpace || (isAnnounced && 2 * flank > width)) && isGap(flank - 1) &&
           isGap(width - flank)) {
        --flank;
    }
    const std::set<Cell> pieces = piecesIn(grid, 0, flank);
    if (2 * flank > width || (2 * flank == width && !isAnnounced) || pieces.empty() ||
        pieces != piecesIn(grid, width - flank, flank)) {
        return {};
    }
    const auto hasEqualHalves = [&](const Row& row) {
        return std::equal(row.cells.begin(), row.cells.begin() + flank, row.cells.end() - flank);
    };
    if (2 * flank == width && std::ranges::all_of(grid, hasEqualHalves)) {
        return {};
    }
    for (Row& row : grid) {
        keepFlanks(row, flank);
    }
    return takeRightHalf(grid);
}

std::vector<Rows> partAtBlankLines(const Rows& grid) {
    const auto gapAbove = [&](std::size_t row) {
        return grid[row].line.number - grid[row - 1].line.number;
    };
    int widestGap = 1;
    for (std::size_t row = 1; row < grid.size(); ++row) {
        widestGap = std::max(widestGap, gapAbove(row));
    }
    std::vector<Rows> parts;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        (row == 0 || gapAbove(row) == widestGap ? parts.emplace_back() : parts.back())
            .push_back(grid[row]);
    }
    if (parts.size() < 2 || parts.front().size() < 2 || parts.back().size() < 2) {
        return {};
    }
    // In a capture the pieces dwindle from one grid to the next, and on a tour the numbers grow.
    const std::set<Cell> first = piecesIn(parts.front(), 0, usualWidth(grid));
    const std::set<Cell> last = piecesIn(parts.back(), 0, usualWidth(grid));
    const bool isSeries =
        parts.size() > 2 && parts[0].size() == parts[1].size() &&
        (std::ranges::includes(first, last) || std::ranges::includes(last, first));
    return !first.empty() && !last.empty() && (first == last || isSeries) ? parts
                                                                          : std::vector<Rows>();
}

InputError tooManyGrids(const Row& surplus) {
    return {surplus.line.start(),
            phrase("Import", "A third grid begins here. Give one board, or a start and a goal.")};
}

} // namespace caracole::loose
