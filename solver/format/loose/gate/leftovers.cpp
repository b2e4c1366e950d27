#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/gate/gate.h"
#include "solver/format/loose/gate/style.h"
#include "solver/format/loose/layout/captions.h"
#include "solver/format/loose/layout/margins.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <map>
#include <utility>

namespace caracole::loose {
namespace {

/// Whether a grid ends with blank rows that it looks more whole without.
bool hasSpareRows(const Rows& grid) {
    const int width = grid.front().width();
    if (grid.size() < 2 || !grid.back().isBlank() || std::ssize(grid) == width) {
        return false;
    }
    const auto blanks = std::ranges::count(grid[grid.size() - 2].cells, "");
    return blanks == 0 || blanks == width || std::ssize(grid) == width + 1;
}

class Accountant {
public:
    Accountant(const Sheet& sheet, const Layout& layout, const Hints& hints, Interpretation& how)
        : sheet_(sheet), layout_(layout), hints_(hints), how_(how), style_(sheet, layout),
          symbols_(style_.symbols()), width_(layout.start().front().width()) {
        for (const Rows& grid : layout.grids) {
            for (const Row& row : grid) {
                usedRows_.emplace(row.line.text.data(), &row);
            }
        }
    }

    void account() {
        for (const Row& row : sheet_.rows) {
            const auto [first, end] = usedRows_.equal_range(row.line.text.data());
            std::for_each(first, end, [&](const auto& used) { accountForRest(row, *used.second); });
            if (first == end) {
                accountForUnused(row);
            } else if (row.hasWording()) {
                accountForWordsBeside(row, std::distance(first, end) * width_);
            }
        }
        for (const Line& line : sheet_.outside) {
            if (style_.hasSquares(line)) {
                doubtLine(line);
            }
        }
        accountForEdge(layout_.start().front());
        accountForColumns();
    }

private:
    /// Words beside a row may hold any sign, but an empty square next to it is one of its own.
    void accountForRest(const Row& row, const Row& used) {
        refuseWordAmongSquares(used);
        allEndInWords_ = allEndInWords_ && isWording(row.cells.back());
        for (const auto& [edge, way] :
             {std::pair(used.cells.front(), -1), {used.cells.back(), 1}}) {
            const auto at =
                std::ranges::find(row.cells, edge.data(), &Cell::data) - row.cells.begin();
            const bool hasNext = at < row.width() && at + way >= 0 && at + way < row.width();
            const Cell beside = hasNext && row.hasWording() ? row.cells[at + way] : Cell();
            const bool isRank = beside == "0" && layout_.hasOwnRanks;
            if (isEmptyMark(beside) && symbols_.has(beside) && !isRank) {
                how_.raise(Doubt::About::Text, row.placeOf(beside),
                           phrase("Import", "This row seems to have a square too many, which was "
                                            "left out. Delete it, or give every row one more."));
            }
        }
    }

    void accountForWordsBeside(const Row& row, std::ptrdiff_t cellsUsed) {
        const auto squares = std::ranges::count_if(
            row.cells, [&](Cell cell) { return !cell.empty() && symbols_.has(cell); });
        if (layout_.hasGoal() && squares >= cellsUsed + width_) {
            how_.raise(Doubt::About::Text, row.line.start(), thirdGrid());
        } else if (!layout_.hasGoal() && !std::exchange(hasNotes_, true)) {
            how_.remarks.push_back(phrase("Import", "The words beside the rows were skipped."));
        }
    }

    void accountForUnused(const Row& row) {
        const Line& line = row.line;
        const auto filled = row.width() - std::ranges::count(row.cells, "");
        const auto raise = [&](const Message& question) {
            how_.raise(Doubt::About::Text, line.start(), question);
        };
        if (sheet_.ruling != Ruling::Spaces && row.width() == width_ &&
            std::ranges::count(row.cells, "=") == 0 &&
            2 * (filled - std::ranges::count_if(row.cells, isWording)) > width_) {
            refuseWordAmongSquares(row);
        }
        if (row.isBlank() && style_.couldBeBlankRow(row)) {
            raise(phrase("Import", "This blank row could be part of the board, or only keep it "
                                   "apart from the words. Delete the row or the words."));
        } else if (style_.couldBeRow(row)) {
            doubtLine(line);
        } else if (isSequence(row.cells)) {
            hasFileLabels_ = true;
            const bool isTwice = std::ranges::count(row.cells, row.cells.back()) > 1;
            if (filled != width_ && (filled != 2 * width_ || !isTwice)) {
                raise(phrase("Import", "Line %1 names %2 columns, but the board was read with %3. "
                                       "Give each row one cell for each name.")
                          .arg(line.number)
                          .arg(filled)
                          .arg(width_));
            }
        } else if (style_.missesSize(row)) {
            raise(phrase("Import", "Line %1 gives a size, but the board was read with %2 rows. "
                                   "Mend the one or the other.")
                      .arg(line.number)
                      .arg(std::ssize(layout_.start())));
        } else if (line.number == layout_.titleLine) {
            how_.remarks.push_back(
                phrase("Import", "Line %1 was taken as the title.").arg(line.number));
        } else {
            remarkOn(row);
        }
    }

    void doubtLine(const Line& line) {
        how_.raise(Doubt::About::Text, line.start(),
                   phrase("Import", "Line %1, \"%2\", could be a row of the board. Delete it if it "
                                    "is none, or else put spaces between all the squares.")
                       .arg(line.number)
                       .arg(excerpt(line.text)));
    }

    /// Dashes at the edge may underline a title, or frame a whole numbering.
    void accountForEdge(const Row& edge) {
        const Cell dash = edge.cells.front();
        if (!isStroke(dash) || std::ranges::count(edge.cells, dash) < width_) {
            return;
        }
        const bool underlines = style_.isPacked() && edge.line.number == layout_.titleLine + 1 &&
                                characterCount(layout_.title) == width_;
        if (underlines || (symbols_.has("3") && symbols_.counts.at(dash) == 2 * width_ &&
                           layout_.start().back().cells == edge.cells)) {
            doubtLine(edge.line);
        }
    }

    /// Lines, arrows and captions explain themselves.
    void remarkOn(const Row& row) {
        constexpr int mostNamed = 3;
        const bool saysSomething =
            hasProse(row.line.text) || std::ranges::any_of(row.line.text, ascii::isDigit) ||
            (row.isBlank() ? symbols_.has("") : row.width() == width_ && !row.hasWording());
        if (saysSomething && !Caption(row.line).isShort() && ++skipped_ <= mostNamed + 1) {
            how_.remarks.push_back(skipped_ <= mostNamed
                                       ? skippedLine(row.line)
                                       : phrase("Import", "More lines were skipped."));
        }
    }

    static void refuseWordAmongSquares(const Row& row) {
        if (const auto word = std::ranges::find_if(row.cells, isWording); word != row.cells.end()) {
            throw InputError(
                row.placeOf(*word),
                phrase("Import", "\"%1\" stands where a square should.").arg(excerpt(*word)));
        }
    }

    bool hasGapAt(const Row& row, int column) const {
        const bool isSpacedOut = sheet_.ruling == Ruling::Spaces && column > 1 &&
                                 !symbols_.has("10") && !isMissing(row.cells[0]) &&
                                 !isMissing(row.cells[1]) &&
                                 row.spaceBefore(column) > 2 * row.spaceBefore(1);
        return isMissing(row.cells[column]) || isSpacedOut;
    }

    void accountForColumns() {
        const Rows& start = layout_.start();
        // Nobody draws a board with a whole column missing, or with a wide space down it.
        for (int column = 0; column < width_; ++column) {
            if (std::ranges::all_of(start, [&](const Row& row) { return hasGapAt(row, column); })) {
                how_.raise(Doubt::About::Text, start.front().line.start(),
                           phrase("Import", "Column %1 has no square at all. Line the rows up, and "
                                            "write an arrow between two grids.")
                               .arg(column + 1));
            }
        }
        if (allEndInWords_) {
            how_.raise(Doubt::About::Text, start.front().line.end(),
                       phrase("Import", "Every row ends with words, which could be a square or a "
                                        "note. If they are notes, delete that column."));
        }
        if (hasFileLabels_ || !sheet_.isSpreadsheet()) {
            return;
        }
        // Programs end each line with a separator as often as a board's last column is empty.
        const auto endsBlank = [](const Rows& grid) {
            return isBlankColumn(grid, grid[0].width() - 1);
        };
        const bool isChessboard = start.size() == 8 && width_ == 8;
        if (std::ranges::all_of(layout_.grids, endsBlank) && !isChessboard &&
            !hints_.explainsBlanks()) {
            how_.raise(Doubt::About::Legend, layout_.grids.back().front().line.end(),
                       phrase("Import",
                              "Every row ends with a blank cell, which could be a square or a "
                              "separator too many. If it is no square, delete it."));
        } else if (!layout_.hasGoal() && hasSpareRows(start) && !hints_.explainsBlanks()) {
            how_.raise(Doubt::About::Legend, start.back().line.start(),
                       phrase("Import", "The last row is all blank, and could be left over from "
                                        "the sheet. If it is no row of the board, delete it."));
        } else if (start.front().isBlank() || start.back().isBlank() || isBlankColumn(start, 0) ||
                   endsBlank(start)) {
            how_.remarks.push_back(phrase("Import", "A row or column at the edge is all blank, and "
                                                    "was read as part of the board."));
        }
    }

    const Sheet& sheet_;
    const Layout& layout_;
    const Hints& hints_;
    Interpretation& how_;
    Style style_;
    const Tally& symbols_;
    int width_;
    /// By where their lines begin. Two grids side by side share their lines.
    std::multimap<const char*, const Row*> usedRows_;
    bool hasFileLabels_ = false;
    bool hasNotes_ = false;
    bool allEndInWords_ = true;
    int skipped_ = 0;
};

} // namespace

void accountForText(const Sheet& sheet, const Layout& layout, const Hints& hints,
                    Interpretation& how) {
    Accountant(sheet, layout, hints, how).account();
    if (layout.hasOwnRanks) {
        how.remarks.push_back(phrase("Import", "The grid's own coordinates are not used: the "
                                               "bottom left square is a1."));
    }
}

} // namespace caracole::loose
