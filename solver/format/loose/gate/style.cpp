#include "solver/format/loose/gate/style.h"

#include "solver/format/loose/cells/rows.h"
#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/layout/captions.h"
#include "solver/format/loose/layout/margins.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace caracole::loose {

Style::Style(const Sheet& sheet, const Layout& layout)
    : sheet_(sheet), layout_(layout), width_(layout.start().front().width()) {
    for (const Rows& grid : layout.grids) {
        for (const Row& row : grid) {
            symbols_.add(row);
            isPacked_ = isPacked_ || (row.width() > 1 && touch(row.cells[0], row.cells[1]));
        }
    }
    isLettered_ = symbols_.count([](Cell symbol) {
        return isCapital(symbol) && !isAmong(symbol, "W B K Q R N P S O X");
    }) > 0;
}

bool Style::hasSquares(const Line& line) const {
    const Row words = wordsOf(line);
    if (isSequence(words.cells) || sizeGivenBy(words, width_) ||
        std::ranges::any_of(words.cells, isStep)) {
        return false;
    }
    for (std::string_view rest = line.text; !rest.empty();) {
        if (const Cell sign = takeCharacter(rest); symbols_.has(sign) && !labelNumber(sign)) {
            return true;
        }
    }
    return false;
}

bool Style::isSquare(Cell cell) const {
    return (!cell.empty() || sheet_.ruling == Ruling::Boxes) &&
           (symbols_.has(cell) || (isLettered_ && isCapital(cell)));
}

/// Among steps any number is one. A lone 1 could be a piece.
bool Style::isAnotherStep(Cell cell) const {
    return isStep(cell) && symbols_.has("2");
}

/// The squares that a cell would be on this board, where letters can spell a word by chance.
std::vector<Cell> Style::squaresOf(Cell cell) const {
    std::vector<Cell> squares;
    do {
        squares.push_back(isPacked_ ? takeCharacter(cell) : std::exchange(cell, {}));
    } while (!cell.empty());
    return squares;
}

bool Style::couldBeBlankRow(const Row& row) const {
    const Rows& start = layout_.start();
    const auto touchesBlankEdge = [&](const Rows& grid) {
        const Row& edge = row.isAbove(grid.front()) ? grid.front() : grid.back();
        return edge.isBlank() && std::abs(edge.line.number - row.line.number) == 1;
    };
    return symbols_.has("") && !symbols_.marksEmptySquares() && std::ssize(start) != width_ &&
           (std::ssize(start) + 1 == width_ ||
            std::ranges::any_of(layout_.grids, touchesBlankEdge));
}

bool Style::couldBeRow(const Row& row) const {
    if (hasAnagram(row) || interruptsGrid(row) ||
        (row.hasWording() && row.width() > 1 && hasSquaresBesideWords(row))) {
        return true;
    }
    const auto size = sizeGivenBy(row, width_);
    const bool isTrueSize = size && rowsMissing(*size) == 0;
    const bool isLoneArrow = row.width() == 1 && isArrow(row.cells[0]);
    return !Caption(row.line).isShort() && !isLoneArrow && !row.isBlank() && !isTrueSize &&
           isSpeltLikeRow(row);
}

std::ptrdiff_t Style::rowsMissing(std::pair<int, int> size) const {
    return size.first + size.second - width_ - std::ssize(layout_.start());
}

bool Style::missesSize(const Row& row) const {
    const auto size = sizeGivenBy(row, width_);
    return size && row.width() > 1 && std::abs(rowsMissing(*size)) == 1;
}

/// "----" may be a row of empty squares, unless such lines part all the rows.
bool Style::interruptsGrid(const Row& row) const {
    return row.width() == width_ && std::ranges::all_of(row.cells, isEmptyMark) &&
           std::ranges::any_of(layout_.grids, [&](const Rows& grid) {
               const int lines = grid.back().line.number - grid.front().line.number + 1;
               return grid.front().isAbove(row) && row.isAbove(grid.back()) &&
                      lines < 2 * std::ssize(grid) - 1;
           });
}

/// A row with a note beside it, or the one between two grids, that has a slip in it.
bool Style::hasSquaresBesideWords(const Row& row) const {
    const Caption caption(row.line);
    const int before = row.cellsAroundWords().first;
    if (symbols_.has("") && row.width() != width_ && before > 1 &&
        std::ranges::count(row.cells, "") > 1) {
        return !caption.namesPair();
    }
    const auto isKnown = [&](Cell cell) { return isSquare(cell); };
    std::ptrdiff_t squares = 0;
    for (const Cell cell : row.cells) {
        const std::vector<Cell> own = squaresOf(cell);
        squares += std::ranges::all_of(own, isKnown) ? std::ssize(own) : 0;
    }
    const int fewest = symbols_.has("") && sheet_.isSpreadsheet() ? 3 : std::max(4, width_ - 2);
    const bool hasArrowWithin =
        row.width() >= std::max(5, width_ - 2) && std::ranges::any_of(row.cells, isArrow);
    const bool beginsAsRow =
        before >= std::max(2, width_ - 1) && row.cells[0] != "#" &&
        std::all_of(row.cells.begin(), row.cells.begin() + before,
                    [&](Cell cell) { return isSquare(cell) || isAnotherStep(cell); });
    return !caption.isShort() && std::ranges::count(row.cells, "=") == 0 &&
           (beginsAsRow || (hasArrowWithin ? squares > 0 || row.flank() > 1 : squares >= fewest));
}

/// About as wide as the board, and mostly of its symbols.
bool Style::isSpeltLikeRow(const Row& row) const {
    std::vector<Cell> squares;
    for (const Cell cell : row.cells) {
        std::ranges::copy(squaresOf(cell), std::back_inserter(squares));
    }
    const auto count = std::ssize(squares);
    const auto known = std::ranges::count_if(squares, [&](Cell cell) {
        return (!cell.empty() && symbols_.has(cell)) || isAnotherStep(cell);
    });
    const int words = wordsOf(row.line).width();
    const bool isPair = count == 2 * width_ && words == 2;
    if (!isPacked_ && words < row.width() && row.hasWording()) {
        return false; // the dots of a sentence touch, unlike these squares
    }
    if (!isPair && (count != width_ || (isPacked_ && words > 1))) {
        return std::abs(count - width_) == 1 && known == count && (!isPacked_ || words == 1);
    }
    const auto couldBeSquare = [&](Cell cell) { return isSquare(cell) || isCapital(cell); };
    return (!isSequence(squares) || (known == count && !layout_.hasOwnRanks)) &&
           (2 * known >= count || std::ranges::count(squares, "*") > 0 ||
            ((isLettered_ || known > 0) && std::ranges::all_of(squares, couldBeSquare)));
}

/// Two rows of lettered pieces that spell words are spelt with the same letters.
bool Style::hasAnagram(const Row& row) const {
    const std::string_view text = row.line.text;
    constexpr int alphabet = 26;
    return isPacked_ && width_ <= alphabet && std::ssize(sheet_.rows) <= 4 * alphabet &&
           std::ssize(text) == width_ && std::ranges::all_of(text, ascii::isUpper) &&
           std::ranges::any_of(sheet_.rows, [&](const Row& other) {
               return &other != &row && std::ranges::is_permutation(other.line.text, text);
           });
}

} // namespace caracole::loose
