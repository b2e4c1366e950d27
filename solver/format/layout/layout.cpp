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
            dropDecoration(sheet_.rows);
        }
        hadFileLabels_ = dropFileLabels(sheet_.rows);
        const bool pointsLeft = hasArrowToLeft(sheet_.rows);
        const bool isSideBySide = dropWordsBetween(sheet_);
        sortRows();
        if (grids_.empty()) {
            return {};
        }
        rejoinAroundArrow();
        if (isSideBySide && grids_.size() > 1) {
            throw tooManyGrids(grids_[1].front());
        }
        trim(grids_[0]);
        if (grids_.size() == 1) {
            isSideBySide ? add(takeRightHalf(grids_[0])) : partFirstGrid();
        }
        std::ranges::for_each(grids_, [&](Rows& grid) { finish(grid); });
        if (grids_.size() == 1) { // gaps are known only now
            add(takeGridBeside(grids_[0], sheet_.ruling, false));
        }
        checkSizes();
        if ((captions_.isGoalFirst() || (isSideBySide && pointsLeft)) && grids_.size() == 2) {
            std::swap(grids_[0], grids_[1]);
        }
        grids_.resize(std::max<std::size_t>(grids_.size(), 2));
        layout_.start = std::move(grids_[0]);
        layout_.goal = std::move(grids_[1]);
        std::move(grids_.begin() + 2, grids_.end(), std::back_inserter(layout_.later));
        return std::move(layout_);
    }

private:
    /// Words end a grid, and the next row begins another.
    void sortRows() {
        const int width = usualWidth(sheet_.rows);
        Rows* grid = nullptr;
        for (Row& row : sheet_.rows) {
            const bool hasWords = hasWording(row);
            if (hasWords && takeWords(row, width, grid != nullptr)) {
                // Words that were typed around a sheet have no separators, and no blank row of
                // their own.
                const bool isInSheet = std::ranges::any_of(row.cells, &Cell::empty);
                dropSpacers(isInSheet ? grid : nullptr);
                grid = nullptr;
                isAfterWords_ = isInSheet && !namesStart(row.line) && !namesGoal(row.line);
                continue;
            }
            if (isAfterWords_ && isSpacer(row)) {
                isAfterWords_ = false;
                continue;
            }
            isAfterWords_ = false;
            if (grid == nullptr ||
                (grids_.size() == 1 && hasWords && captions_.beginsSecondGrid(row.line))) {
                grid = &grids_.emplace_back();
            }
            grid->push_back(std::move(row));
        }
    }

    /// Returns whether the row is nothing but words. Otherwise only its squares are left.
    bool takeWords(Row& row, int width, bool followsSquares) {
        captions_.note(row.line, static_cast<int>(grids_.size()));
        const bool isBetweenRows =
            followsSquares && &row != &sheet_.rows.back() && !hasWording(*std::next(&row));
        if (dropWordsBeside(row, width, isBetweenRows)) {
            return false;
        }
        if (sheet_.ruling != Ruling::Spaces) {
            refuseWordAmongSquares(row, width);
        }
        noteTitle(row);
        return true;
    }

    /// The arrow between two grids side by side can have a line of its own, halfway down.
    void rejoinAroundArrow() {
        if (grids_.size() != 2 || sheet_.ruling != Ruling::Spaces) {
            return;
        }
        Rows both = grids_[0];
        both.insert(both.end(), grids_[1].begin(), grids_[1].end());
        Rows right = takeGridBeside(both, sheet_.ruling, captions_.hasPairAbove());
        // With the spaces squeezed, only the pieces tell which way the grids stand.
        if (right.empty() && !captions_.hasWordsBelow() && !isRecolouring(grids_[0], grids_[1])) {
            right = takeGridBeside(both, sheet_.ruling, true);
            if (!isRecolouring(both, right)) {
                return;
            }
        }
        if (!right.empty() && !touch(both.front().cells.back(), right.front().cells.front())) {
            grids_ = {std::move(both), std::move(right)};
        }
    }

    bool isSpacer(const Row& row) const {
        return sheet_.isSpreadsheet() && isBlank(row) && !explainsBlanks(hints_);
    }

    /// In a spreadsheet, a blank row next to words only keeps them apart from the grid.
    void dropSpacers(Rows* grid) {
        if (grid != nullptr && isSpacer(grid->back())) {
            grid->pop_back();
        }
    }

    void noteTitle(const Row& row) {
        if (grids_.empty() && layout_.title.empty() && hasProse(row.line.text) &&
            !isCaption(row.line) && !row.line.text.starts_with("sep=")) {
            layout_.title = titleIn(row);
            layout_.titleLine = row.line.number;
        }
    }

    void add(Rows grid) {
        if (!grid.empty()) {
            grids_.push_back(std::move(grid));
        }
    }

    void partFirstGrid() {
        std::vector<Rows> parts = partAtBlankLines(grids_[0]);
        if (parts.empty() && sheet_.isSpreadsheet()) {
            // Blank rows stand for blank lines, if they are not rows of the board.
            Rows filled = grids_[0];
            std::erase_if(filled, isBlank);
            parts = hasEmptyMarks(filled) ? partAtBlankLines(filled) : std::vector<Rows>();
        }
        if (parts.empty()) {
            add(takeGridBeside(grids_[0], sheet_.ruling, captions_.announcesPair()));
        } else {
            grids_ = std::move(parts);
        }
    }

    void trim(Rows& grid) const {
        if (sheet_.isSpreadsheet()) {
            trimBlankMargins(grid);
        }
    }

    void finish(Rows& grid) {
        trim(grid);
        dropRankLabels(grid, hadFileLabels_, how_);
        squareOff(grid, sheet_.ruling, hints_, how_);
    }

    void checkSizes() const {
        const Row& first = grids_[0].front();
        if (first.width() > Board::largestSide) {
            throw InputError(first.placeOf(first.cells[Board::largestSide]), boardTooLarge());
        }
        for (const Rows& grid : grids_) {
            if (grid.size() != grids_[0].size() || grid.front().width() != first.width()) {
                throw grids_.size() > 2
                    ? tooManyGrids(grids_[2].front())
                    : InputError(grid.front().line.start(),
                                 phrase("Import",
                                        "A second grid begins here, but it cannot be the "
                                        "goal, since its size differs from the first one's."));
            }
        }
    }

    Sheet sheet_;
    const Hints& hints_;
    Interpretation& how_;
    Layout layout_;
    std::vector<Rows> grids_;
    Captions captions_;
    bool hadFileLabels_ = false;
    bool isAfterWords_ = false;
};

} // namespace

std::vector<const Rows*> Layout::grids() const {
    std::vector<const Rows*> all{&start};
    if (!goal.empty()) {
        all.push_back(&goal);
    }
    std::ranges::transform(later, std::back_inserter(all), [](const Rows& grid) { return &grid; });
    return all;
}

Layout findLayout(Sheet sheet, const Hints& hints, Interpretation& how) {
    return LayoutFinder(std::move(sheet), hints, how).find();
}

} // namespace caracole::loose
