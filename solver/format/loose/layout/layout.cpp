#include "solver/format/loose/layout/layout.h"

#include "solver/format/loose/cells/tally.h"
#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/layout/body.h"
#include "solver/format/loose/layout/captions.h"
#include "solver/format/loose/layout/margins.h"

#include <algorithm>
#include <limits>
#include <span>

namespace caracole::loose {
namespace {

/// Begins another grid wherever the test holds for a row and the one above it.
template <typename Test> Layout stacked(const Rows& rows, Seam seam, Test begins) {
    Layout layout{{{rows.front()}}, seam};
    for (std::size_t row = 1; row < rows.size(); ++row) {
        (begins(rows[row - 1], rows[row]) ? layout.grids.emplace_back() : layout.grids.back())
            .push_back(rows[row]);
    }
    return layout;
}

/// Parts the rows at lines of words or arrows, and at labels such as "Goal:".
Layout stackedAtWords(const Body& body) {
    bool hasProseBetween = false;
    Layout layout = stacked(body.rows, Seam::Arrow, [&](const Row& upper, const Row& lower) {
        bool isParted = false;
        auto words = std::ranges::partition_point(
            body.worded, [&](const Row& row) { return !upper.isAbove(row); });
        for (; words != body.worded.end() && !lower.isAbove(*words); ++words) {
            if (words->isAbove(lower) ||
                (hasProse(words->cells[0]) && Caption(words->line).namesGrid())) {
                isParted = true;
                hasProseBetween = hasProseBetween || hasProse(words->line.text);
            }
        }
        return isParted;
    });
    layout.seam = hasProseBetween ? Seam::Words : Seam::Arrow;
    return layout;
}

/// Parts the rows at their widest runs of blank lines, and at notes such as "(goal)".
Layout stackedAtSpace(const Rows& rows) {
    int widest = 2;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        widest = std::max(widest, rows[row].line.number - rows[row - 1].line.number);
    }
    return stacked(rows, Seam::Space, [&](const Row& upper, const Row& lower) {
        return lower.line.number - upper.line.number == widest ||
               (hasProse(lower.line.text) && Caption(lower.line).namesGrid());
    });
}

/// As if the space between two grids had been lost, read as a row, or typed elsewhere too.
Layout stackedHalves(const Rows& rows) {
    const auto middle = rows.begin() + std::ssize(rows) / 2;
    const bool isFiller = rows.size() % 2 != 0 && Tally({*middle}).counts.size() == 1;
    const auto touchesAbove = [](const Row& upper, const Row& lower) {
        return lower.line.number <= upper.line.number + 1;
    };
    const bool hasBlankLine = !touchesAbove(middle[-1], *middle) &&
                              std::ranges::adjacent_find(rows, touchesAbove) != rows.end();
    return {{{rows.begin(), middle}, {middle + (isFiller ? 1 : 0), rows.end()}},
            (isFiller ? middle->isBlank() : hasBlankLine) ? Seam::Blanks : Seam::Nothing};
}

/// Whether every row has a wider space in its middle than elsewhere, or than some row has.
Seam spaceDownTheMiddle(const Layout& pair) {
    int narrowest = std::numeric_limits<int>::max();
    int narrowestMiddle = narrowest;
    bool isWidest = true;
    for (std::size_t index = 0; index < pair.start().size(); ++index) {
        const Row& left = pair.grids[0][index];
        const Row& right = pair.grids[1][index];
        const int middle =
            left.width() == right.width() ? spaceBetween(left.cells.back(), right.cells[0]) : 0;
        const bool hasTab = middle > 0 && *(right.cells[0].data() - 1) == '\t';
        narrowestMiddle = std::min(narrowestMiddle, middle);
        // Coordinates keep their own distance.
        for (int column = left.width() > 2 && isStep(left.cells[0]) ? 2 : 1; column < right.width();
             ++column) {
            const int space = std::max(left.spaceBefore(column), right.spaceBefore(column));
            narrowest = std::min(narrowest, space);
            isWidest = isWidest && (hasTab || space < middle);
        }
    }
    return isWidest && narrowestMiddle > 0 ? Seam::WideSpace
           : narrowestMiddle > narrowest   ? Seam::Space
                                           : Seam::Nothing;
}

/// How many cells on each side of the rows are left by any words and gaps in their middle.
int flankOf(const Rows& rows, int width, bool areBlanksGaps) {
    int flank = width / 2;
    for (const Row& row : rows) {
        flank = row.hasWording() ? std::min(flank, row.flank()) : flank;
    }
    const auto isGap = [&](int column) {
        return std::ranges::all_of(rows, [&](const Row& row) {
            return row.width() == width &&
                   (areBlanksGaps ? row.cells[column].empty() : isMissing(row.cells[column]));
        });
    };
    while (flank > 1 && isGap(flank - 1) && isGap(width - flank)) {
        --flank;
    }
    return flank;
}

/// What stands in the middle of a row, if it could be a seam.
Seam seamIn(const Row& row, std::span<const Cell> middle, const Tally& symbols, Ruling ruling) {
    if (row.hasWording() || middle.empty()) {
        return row.hasWording() ? Seam::Words : Seam::Nothing;
    }
    if (ruling != Ruling::Spaces && std::ranges::all_of(middle, &Cell::empty)) {
        return symbols.marksEmptySquares() || isMissing(middle[0]) ? Seam::Space : Seam::Blanks;
    }
    // A sign or a short word, such as "=", "16" or "now", has been cut up like the squares.
    const auto isSquare = [&](Cell cell) { return symbols.has(cell) || isDot(cell); };
    const bool isSign =
        middle[0] == "=" || (ruling == Ruling::Spaces && !std::ranges::all_of(middle, isSquare));
    const int first = static_cast<int>(middle.data() - row.cells.data());
    const int next = first + static_cast<int>(middle.size());
    return isSign && first > 0 && next < row.width() && row.spaceBefore(first) > 0 &&
                   row.spaceBefore(next) > 0
               ? Seam::Space
               : Seam::Nothing;
}

Layout sideBySide(const Rows& rows, Ruling ruling) {
    const int width = usualWidth(rows);
    const Tally symbols(rowsBut(rows, [&](const Row& row) { return row.width() != width; }));
    const int flank = flankOf(rows, width, symbols.marksEmptySquares());
    Layout pair{{{}, {}}};
    bool isEven = true;
    for (const Row& row : rows) {
        // In a table the seam has its own columns, so a slip shows in the grid on the right.
        const bool hasColumns = ruling != Ruling::Spaces && !row.hasWording();
        const std::span<const Cell> cells = row.cells;
        const int left = std::min(flank, row.width());
        const int right = std::clamp((hasColumns ? width : row.width()) - flank, left, row.width());
        const Seam seam = seamIn(row, cells.subspan(left, right - left), symbols, ruling);
        const bool isParted = seam > Seam::Nothing;
        const auto half = cells.begin() + (row.width() + 1) / 2;
        pair.grids[0].push_back(
            {row.line, {cells.begin(), isParted ? cells.begin() + left : half}});
        pair.grids[1].push_back({row.line, {isParted ? cells.begin() + right : half, cells.end()}});
        pair.seam = std::max(pair.seam, seam);
        isEven = isEven && (isParted || right == left);
    }
    pair.seam = isEven || pair.seam > Seam::Space ? pair.seam : Seam::Nothing;
    return pair;
}

/// A space, a heading such as "Start  Goal", or an arrow on a line of its own speaks for a pair
/// too.
Seam seamBeside(const Layout& pair, const Layout& stack, const Rows& worded, Ruling ruling) {
    const auto namesPair = [](const Row& row) { return Caption(row.line).namesPair(); };
    const Seam seam =
        std::max({pair.seam, ruling == Ruling::Spaces ? spaceDownTheMiddle(pair) : Seam::Nothing,
                  std::ranges::any_of(worded, namesPair) ? Seam::Heading : Seam::Nothing});
    const bool hasLoneArrow = ruling == Ruling::Spaces && stack.grids.size() == 2 &&
                              stack.seam == Seam::Arrow &&
                              !touch(pair.grids[0][0].cells.back(), pair.grids[1][0].cells.front());
    if (hasLoneArrow && seam > Seam::Blanks) {
        return Seam::Words;
    }
    // Once the space between them is squeezed out, only their shape speaks for the pair.
    const bool isSquarer = std::ssize(pair.start()) < stack.start().front().width();
    return hasLoneArrow && isSquarer ? Seam::Arrow : seam;
}

} // namespace

std::vector<Layout> proposeLayouts(const Sheet& sheet, const Hints& hints) {
    Body body(sheet, hints);
    if (body.rows.empty()) {
        return {};
    }
    if (sheet.isSpreadsheet()) {
        dropBlankMargins(body.rows);
    }
    Rows filled = body.rows;
    if (sheet.isSpreadsheet() && Tally(filled).marksEmptySquares()) {
        std::erase_if(filled, std::mem_fn(&Row::isBlank)); // they stand for blank lines
    }
    std::vector<Layout> layouts{{{body.rows}}, stackedAtWords(body), stackedAtSpace(filled)};
    if (body.rows.size() > 1) {
        layouts.push_back(stackedHalves(body.rows));
    }
    if (usualWidth(body.rows) > 3 && layouts[1].seam != Seam::Words) {
        Layout pair = sideBySide(body.rows, sheet.ruling);
        const auto isLost = [](const Row& row) { return row.cells.empty(); };
        if (std::ranges::none_of(pair.grids[0], isLost) &&
            std::ranges::none_of(pair.grids[1], isLost)) {
            pair.seam = seamBeside(pair, layouts[1], body.worded, sheet.ruling);
            layouts.push_back(std::move(pair));
        }
    }
    layouts.erase(std::remove_if(layouts.begin() + 1, layouts.end(), std::not_fn(&Layout::hasGoal)),
                  layouts.end());
    for (Layout& layout : layouts) {
        if (sheet.isSpreadsheet() && layout.hasGoal()) {
            std::ranges::for_each(layout.grids, dropBlankMargins);
        }
        dropRankLabels(layout, body.hadFileLabels);
        findTitle(body.worded, layout);
        if (layout.grids.size() == 2 && isGoalFirst(body.worded, layout)) {
            std::swap(layout.grids[0], layout.grids[1]);
        }
    }
    return layouts;
}

} // namespace caracole::loose
