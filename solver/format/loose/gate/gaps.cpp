#include "solver/format/grid.h"
#include "solver/format/loose/cells/tally.h"
#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/gate/gate.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace caracole::loose {
namespace {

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

/// A grid whose cells stand in evenly spaced columns of the text, with its gaps as missing cells.
struct Outline {
    Rows grid;
    bool isSpaced = true;
    bool hasIndent = false;
    bool hasInnerGap = false;

    int width() const { return grid.front().width(); }
};

std::optional<Outline> outlineOf(const Rows& grid) {
    std::vector<std::vector<int>> columns;
    int left = std::numeric_limits<int>::max();
    int nearest = left;
    int right = 0;
    int pitch = 0;
    for (const Row& row : grid) {
        const std::vector<int>& ends = columns.emplace_back(textColumns(row));
        if (ends.empty() || row.line.whole.find_first_of("\t/") != std::string_view::npos) {
            return std::nullopt;
        }
        left = std::min(left, ends.front());
        right = std::max(right, ends.back());
        for (std::size_t cell = 0; cell < ends.size(); ++cell) {
            pitch = std::gcd(pitch, ends[cell] - columns[0][0]);
            nearest = cell == 0 ? nearest : std::min(nearest, ends[cell] - ends[cell - 1]);
        }
    }
    if (pitch != nearest || (right - left) / pitch >= Board::largestSide) {
        return std::nullopt;
    }
    Outline outline{.grid = {}, .isSpaced = pitch > 1};
    for (std::size_t index = 0; const std::vector<int>& ends : columns) {
        const Row& row = grid[index++];
        outline.grid.push_back({row.line, std::vector<Cell>((right - left) / pitch + 1)});
        for (std::size_t cell = 0; cell < ends.size(); ++cell) {
            outline.grid.back().cells[(ends[cell] - left) / pitch] = row.cells[cell];
        }
        outline.hasIndent |= ends.front() > left;
        outline.hasInnerGap |= (ends.back() - ends.front()) / pitch >= row.width();
    }
    return outline;
}

/// A table's short rows lack their last cells.
Outline paddedOutlineOf(const Rows& grid) {
    Outline outline{grid};
    const int width = widestOf(grid);
    std::ranges::for_each(outline.grid, [&](Row& row) { row.cells.resize(width); });
    return outline;
}

/// Whether the cells are clues and open squares, and the largest clue counts them all.
bool isCountedByLargestClue(const Rows& grid, const Tally& symbols) {
    const int open = symbols.count(isUnnumberedMark);
    const int squares = open + symbols.count(isStep);
    // With few open squares, it could be a whole numbering that has lost a cell.
    return 4 * open > squares && open < squares && symbols.hasNoPieces() &&
           *stepsIn(grid).rbegin() == squares;
}

/// A program prints a square that its route does not visit as spaces, and an editor strips those.
bool lacksOnlyUnvisitedSquare(const Tally& symbols, const Outline& outline) {
    const int steps = outline.width() * static_cast<int>(outline.grid.size()) - 1;
    const std::set<int> numbers = stepsIn(outline.grid);
    return symbols.count(std::not_fn(isMissing)) == steps && std::ssize(numbers) == steps &&
           *numbers.rbegin() == steps;
}

/// Editors strip the tabs that end a line, and with them a row's last blank cells. A tab that is
/// left shows another cause, and a first row may have lost those that began it.
bool hasLostLastTabs(const Rows& grid, const Tally& symbols) {
    const int width = widestOf(grid);
    const auto isShort = [&](const Row& row) { return row.width() < width; };
    return !symbols.has("-1") &&
           std::ranges::none_of(grid, [](const Row& row) { return row.cells.back().empty(); }) &&
           (!isShort(grid.front()) ||
            std::ranges::count_if(grid, isShort) > (isShort(grid.back()) ? 2 : 1));
}

void refuseEmptyLine(const Rows& grid) {
    const auto above = std::ranges::adjacent_find(grid, [](const Row& upper, const Row& lower) {
        return lower.line.number > upper.line.number + 1;
    });
    if (above == grid.end()) {
        return;
    }
    const Tally symbols(grid);
    const bool isFullOfSteps = !symbols.has("") && symbols.hasNoPieces();
    if (!isFullOfSteps && !symbols.marksEmptySquares()) {
        throw InputError({std::next(above)->line.number - 1, 1},
                         phrase("Import", "This empty line may or may not be a row. Delete it, or "
                                          "write \".\" on each empty square."));
    }
}

enum class Gaps { Slips, Holes, Blanks, Unvisited, Unclear };

Gaps gapsOf(const Rows& grid, const Outline& outline, Ruling ruling, const Hints& hints) {
    const Tally symbols(grid);
    if (outline.isSpaced && hints.legend.empty() && isCountedByLargestClue(grid, symbols)) {
        return Gaps::Holes;
    }
    if (ruling != Ruling::Spaces) {
        return ruling == Ruling::Tabs && !symbols.marksEmptySquares() &&
                       hasLostLastTabs(grid, symbols)
                   ? Gaps::Blanks
                   : Gaps::Slips;
    }
    if (outline.isSpaced && lacksOnlyUnvisitedSquare(symbols, outline)) {
        return Gaps::Unvisited;
    }
    const int widest = widestOf(grid);
    const bool isEven = std::ranges::count(grid, widest, &Row::width) == std::ssize(grid);
    if (symbols.count([](Cell symbol) { return characterCount(symbol) > 1; }) > 0 ||
        (isEven && !(outline.isSpaced && outline.hasInnerGap))) {
        return Gaps::Slips;
    }
    // One short row is more likely a slip than a shape.
    const bool isShape = outline.isSpaced && !isEven && widest == outline.width() &&
                         symbols.marksEmptySquares() && (outline.hasInnerGap || outline.hasIndent);
    return hints.explainsBlanks() ? Gaps::Blanks : isShape ? Gaps::Holes : Gaps::Unclear;
}

} // namespace

void accountForGaps(Rows& grid, Ruling ruling, const Hints& hints, Interpretation& how) {
    if (grid.size() > Board::largestSide) {
        throw InputError(grid[Board::largestSide].line.start(), boardTooLarge());
    }
    if (ruling == Ruling::Tabs) {
        refuseEmptyLine(grid);
    }
    std::optional<Outline> outline =
        ruling == Ruling::Spaces ? outlineOf(grid) : paddedOutlineOf(grid);
    const bool hasGaps =
        outline && std::ranges::count(grid, outline->width(), &Row::width) < std::ssize(grid);
    const Gaps gaps = hasGaps ? gapsOf(grid, *outline, ruling, hints) : Gaps::Slips;
    const int usual = usualWidth(grid);
    const auto odd =
        std::ranges::find_if(grid, [&](const Row& row) { return row.width() != usual; });
    if (gaps == Gaps::Slips) {
        if (odd != grid.end()) {
            throw InputError(odd->width() > usual ? odd->placeOf(odd->cells[usual])
                                                  : odd->line.end(),
                             wrongRowLength(odd->width(), usual));
        }
        return;
    }
    if (gaps == Gaps::Unclear) {
        const Row& row = odd != grid.end() ? *odd : grid.front();
        how.raise(
            Doubt::About::Legend, row.line.end(),
            phrase("Import", "%1 The gaps could be holes, empty squares or a slip.")
                .arg(wrongRowLength(row.width(), odd != grid.end() ? usual : outline->width())));
    } else if (gaps != Gaps::Blanks) {
        how.remarks.push_back(
            gaps == Gaps::Holes
                ? phrase("Import", "Gaps in the grid were read as holes.")
                : phrase("Import", "The gap was read as a square that is not visited."));
    }
    grid = std::move(outline->grid);
    for (Row& row : grid) {
        std::ranges::replace_if(row.cells, isMissing,
                                gaps == Gaps::Holes ? Cell() : row.line.text.substr(0, 0));
    }
}

} // namespace caracole::loose
