#include "solver/format/layout/layout.h"

#include "solver/format/cells/cutters.h"
#include "solver/format/cells/words.h"
#include "solver/format/grid.h"
#include "solver/format/layout/captions.h"
#include "solver/format/layout/headings.h"
#include "solver/format/layout/margins.h"
#include "solver/format/layout/pairs.h"
#include "solver/format/layout/rectangle.h"

#include <algorithm>

namespace caracole::loose {
namespace {

class LayoutFinder {
public:
    LayoutFinder(Sheet sheet, const Hints& hints, Interpretation& how)
        : sheet_(std::move(sheet)), hints_(hints), how_(how) {}

    Layout find() {
        if (sheet_.ruling == Ruling::Spaces) {
            dropDecoration(sheet_.rows, how_);
        }
        hadFileLabels_ = dropFileLabels(sheet_.rows);
        const bool pointsLeft = hasArrowToLeft(sheet_.rows);
        const bool isSideBySide = dropWordsBetween(sheet_);
        sortRows();
        if (layout_.start.empty()) {
            return {};
        }
        rejoinAroundArrow();
        if (isSideBySide && !layout_.goal.empty()) {
            throw tooManyGrids(layout_.goal.front());
        }
        trim(layout_.start);
        if (layout_.goal.empty()) {
            layout_.goal = isSideBySide ? takeRightHalf(layout_.start) : takeSecondGrid();
        }
        finish(layout_.start);
        // Gaps are known only now.
        if (layout_.goal.empty()) {
            layout_.goal = takeGridBeside(layout_.start, sheet_.ruling, false);
        } else {
            finish(layout_.goal);
        }
        checkSizes();
        if ((captions_.isGoalFirst() || (isSideBySide && pointsLeft)) && !layout_.goal.empty()) {
            std::swap(layout_.start, layout_.goal);
        }
        return std::move(layout_);
    }

private:
    bool isSpreadsheet() const {
        return sheet_.ruling == Ruling::Tabs || sheet_.ruling == Ruling::Punctuation;
    }

    /// Words end a grid, and the next row begins another.
    void sortRows() {
        const int width = usualWidth(sheet_.rows);
        Rows* grid = nullptr;
        for (Row& row : sheet_.rows) {
            const bool hasWords = hasWording(row);
            if (hasWords && takeWords(row, width, grid != nullptr)) {
                dropSpacers(grid);
                grid = nullptr;
                isAfterWords_ = !namesStart(row.line) && !namesGoal(row.line);
                continue;
            }
            if (isAfterWords_ && isSpacer(row)) {
                skip(row.line);
                isAfterWords_ = false;
                continue;
            }
            isAfterWords_ = false;
            if (grid == &layout_.start && hasWords && captions_.beginsSecondGrid(row.line)) {
                grid = nullptr;
            }
            if (grid == nullptr && !layout_.goal.empty()) {
                throw tooManyGrids(row);
            }
            if (grid == nullptr) {
                grid = layout_.start.empty() ? &layout_.start : &layout_.goal;
            }
            grid->push_back(std::move(row));
        }
    }

    /// Returns whether the row is nothing but words. Otherwise only its squares are left.
    bool takeWords(Row& row, int width, bool followsSquares) {
        captions_.note(row.line, (layout_.start.empty() ? 0 : 1) + (layout_.goal.empty() ? 0 : 1));
        const bool isBetweenRows =
            followsSquares && &row != &sheet_.rows.back() && !hasWording(*std::next(&row));
        if (dropWordsBeside(row, width, isBetweenRows)) {
            return false;
        }
        if (sheet_.ruling != Ruling::Spaces) {
            refuseWordAmongSquares(row, width);
        }
        noteWords(row);
        return true;
    }

    /// The arrow between two grids side by side can have a line of its own, halfway down.
    void rejoinAroundArrow() {
        if (layout_.goal.empty() || sheet_.ruling != Ruling::Spaces) {
            return;
        }
        Rows both = layout_.start;
        both.insert(both.end(), layout_.goal.begin(), layout_.goal.end());
        Rows right = takeGridBeside(both, sheet_.ruling, captions_.hasPairAbove());
        // With the spaces squeezed, only the pieces tell which way the grids stand.
        if (right.empty() && !captions_.hasWordsBelow() &&
            !isRecolouring(layout_.start, layout_.goal)) {
            right = takeGridBeside(both, sheet_.ruling, true);
            if (!isRecolouring(both, right)) {
                return;
            }
        }
        if (!right.empty()) {
            layout_.start = std::move(both);
            layout_.goal = std::move(right);
        }
    }

    bool isSpacer(const Row& row) const {
        return isSpreadsheet() && isBlank(row) && !explainsBlanks(hints_);
    }

    /// In a spreadsheet, a blank row next to words only keeps them apart from the grid.
    void dropSpacers(Rows* grid) {
        if (grid != nullptr && isSpacer(grid->back())) {
            skip(grid->back().line);
            grid->pop_back();
        }
    }

    void noteWords(const Row& row) {
        constexpr std::ptrdiff_t wordsOfHeading = 4;
        const bool isCaption = namesStart(row.line) || namesGoal(row.line);
        if (!hasProse(row.line.text) ||
            (isCaption && wordsOf(row.line).width() <= wordsOfHeading)) {
            return;
        }
        if (layout_.start.empty() && layout_.title.empty() && !row.line.text.starts_with("sep=")) {
            layout_.title = titleIn(row);
            how_.remarks.push_back(
                phrase("Import", "Line %1 was taken as the title.").arg(row.line.number));
        } else {
            skip(row.line);
        }
    }

    void skip(const Line& line) {
        constexpr int mostNamed = 3;
        if (++skippedLines_ <= mostNamed) {
            how_.remarks.push_back(skippedLine(line));
        } else if (skippedLines_ == mostNamed + 1) {
            how_.remarks.push_back(phrase("Import", "More lines were skipped."));
        }
    }

    Rows takeSecondGrid() {
        Rows second = takeGridBelow(layout_.start);
        if (second.empty() && isSpreadsheet()) {
            // Blank rows stand for blank lines, if they are not rows of the board.
            Rows filled = layout_.start;
            std::erase_if(filled, isBlank);
            if (hasEmptyMarks(filled)) {
                second = takeGridBelow(filled);
            }
            if (!second.empty()) {
                layout_.start = std::move(filled);
            }
        }
        return second.empty()
                   ? takeGridBeside(layout_.start, sheet_.ruling, captions_.announcesPair())
                   : second;
    }

    void trim(Rows& grid) const {
        if (isSpreadsheet()) {
            trimBlankMargins(grid);
        }
    }

    void finish(Rows& grid) {
        trim(grid);
        dropRankLabels(grid, hadFileLabels_, how_);
        squareOff(grid, sheet_.ruling, hints_, how_);
        if (isSpreadsheet() && hasBlankEdge(grid)) {
            how_.remarks.push_back(phrase(
                "Import",
                "A row or column at the edge is all blank, and was read as part of the board."));
        }
    }

    void checkSizes() const {
        const Row& first = layout_.start.front();
        if (first.width() > Board::largestSide) {
            throw InputError(first.placeOf(first.cells[Board::largestSide]), boardTooLarge());
        }
        const Rows& goal = layout_.goal;
        if (!goal.empty() &&
            (goal.size() != layout_.start.size() || goal.front().width() != first.width())) {
            throw InputError(goal.front().line.start(),
                             phrase("Import",
                                    "A second grid begins here, but it cannot be the "
                                    "goal, since its size differs from the first one's."));
        }
    }

    Sheet sheet_;
    const Hints& hints_;
    Interpretation& how_;
    Layout layout_;
    Captions captions_;
    bool hadFileLabels_ = false;
    bool isAfterWords_ = false;
    int skippedLines_ = 0;
};

} // namespace

Layout findLayout(Sheet sheet, const Hints& hints, Interpretation& how) {
    return LayoutFinder(std::move(sheet), hints, how).find();
}

} // namespace caracole::loose
