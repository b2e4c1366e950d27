#pragma once

#include "solver/format/loose/cells/tally.h"
#include "solver/format/loose/layout/layout.h"

namespace caracole::loose {

/// How the grids of a layout are written, which tells whether other text could belong to them.
class Style {
public:
    Style(const Sheet& sheet, const Layout& layout);

    const Tally& symbols() const { return symbols_; }
    /// Whether no spaces stand between its squares.
    bool isPacked() const { return isPacked_; }

    bool couldBeRow(const Row& row) const;
    /// For a blank row next to words. A square board is taken to be whole.
    bool couldBeBlankRow(const Row& row) const;
    /// For a line that was never cut into cells.
    bool hasSquares(const Line& line) const;
    /// Whether it gives a size that is one row off. A number that is far off counts something else.
    bool missesSize(const Row& row) const;

private:
    bool isSquare(Cell cell) const;
    bool isAnotherStep(Cell cell) const;
    std::vector<Cell> squaresOf(Cell cell) const;
    std::ptrdiff_t rowsMissing(std::pair<int, int> size) const;
    bool interruptsGrid(const Row& row) const;
    bool hasSquaresBesideWords(const Row& row) const;
    bool isSpeltLikeRow(const Row& row) const;
    bool hasAnagram(const Row& row) const;

    const Sheet& sheet_;
    const Layout& layout_;
    int width_;
    Tally symbols_;
    bool isPacked_ = false;
    /// Whether it has capitals that are neither chessmen, colours nor holes.
    bool isLettered_ = false;
};

} // namespace caracole::loose
