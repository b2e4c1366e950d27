#include "solver/format/layout/layout.h"

#include "solver/format/cells/cutters.h"
#include "solver/format/cells/words.h"
#include "solver/format/grid.h"
#include "solver/format/layout/margins.h"
#include "solver/format/layout/pairs.h"
#include "solver/format/layout/rectangle.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole::loose {
namespace {

constexpr std::string_view startWords = "start starting initial before from begin";
constexpr std::string_view goalWords = "goal target final end after finish result";

bool mentions(const Line& line, std::string_view words) {
    return std::ranges::any_of(wordsOf(line).cells, [&](Cell word) {
        return isAmong(ascii::toLower(word.substr(0, word.find(':'))), words);
    });
}

/// Keeps the squares of a row that has words beside it, as in "Start: B B B".
bool dropWordsBeside(Row& row, int width) {
    const auto first = std::find_if(row.cells.begin(), row.cells.end(), isWording);
    const auto last = std::find_if(row.cells.rbegin(), row.cells.rend(), isWording).base();
    const bool isBefore = first - row.cells.begin() == width;
    if (width < 2 || first == row.cells.end() || (!isBefore && row.cells.end() - last != width)) {
        return false;
    }
    const auto from = isBefore ? row.cells.begin() : last;
    std::vector<Cell> squares(from, from + width);
    // "Puzzle 12", "Board 4 x 3" and "W = white" are only words.
    const auto isOfSentence = [](Cell cell) { return cell == "=" || labelNumber(cell) > 0; };
    if (std::ranges::all_of(squares, &Cell::empty) ||
        (width <= 3 && std::ranges::any_of(squares, isOfSentence))) {
        return false;
    }
    row.cells = std::move(squares);
    return true;
}

class LayoutFinder {
public:
    LayoutFinder(Sheet sheet, const Hints& hints, Interpretation& how)
        : sheet_(std::move(sheet)), hints_(hints), how_(how) {}

    Layout find() {
        if (sheet_.ruling == Ruling::Spaces) {
            dropDecoration(sheet_.rows, how_);
        }
        hadFileLabels_ = dropFileLabels(sheet_.rows);
        const bool isSideBySide = dropWordsBetween(sheet_);
        sortRows();
        if (layout_.start.empty()) {
            return {};
        }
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
        if (isGoalFirst_ && !layout_.goal.empty()) {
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
            if (hasWording(row) && !dropWordsBeside(row, width)) {
                noteWords(row);
                dropSpacers(grid);
                grid = nullptr;
                isAfterWords_ = true;
                continue;
            }
            if (isAfterWords_ && isSpreadsheet() && isBlank(row)) {
                skip(row.line);
                isAfterWords_ = false;
                continue;
            }
            isAfterWords_ = false;
            if (grid == &layout_.start && mentions(row.line, goalWords)) {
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

    /// In a spreadsheet, a blank row next to words only keeps them apart from the grid.
    void dropSpacers(Rows* grid) {
        if (grid != nullptr && isSpreadsheet() && isBlank(grid->back())) {
            skip(grid->back().line);
            grid->pop_back();
        }
    }

    void noteWords(const Row& row) {
        constexpr std::ptrdiff_t wordsOfHeading = 4;
        const bool namesStart = mentions(row.line, startWords);
        const bool namesGoal = mentions(row.line, goalWords);
        if (layout_.start.empty()) {
            isPairAnnounced_ = namesStart && namesGoal;
            hasGoalHeading_ = namesGoal && !namesStart;
        } else if (layout_.goal.empty()) {
            isGoalFirst_ = hasGoalHeading_ && namesStart && !namesGoal;
        }
        const Row words = wordsOf(row.line);
        if (!hasProse(row.line.text) ||
            ((namesStart || namesGoal) && words.width() <= wordsOfHeading)) {
            return;
        }
        if (layout_.start.empty() && layout_.title.empty() && !row.line.text.starts_with("sep=")) {
            layout_.title = isSpreadsheet() && words.width() > 1 && row.cells.back().empty()
                                ? *std::ranges::find_if(row.cells, isWording)
                                : row.line.text;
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
            if (std::ranges::any_of(
                    filled,
                    [](const Row& row) { return std::ranges::any_of(row.cells, isEmptyMark); }) &&
                !(second = takeGridBelow(filled)).empty()) {
                layout_.start = std::move(filled);
            }
        }
        return second.empty() ? takeGridBeside(layout_.start, sheet_.ruling, isPairAnnounced_)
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
    bool hadFileLabels_ = false;
    bool isAfterWords_ = false;
    bool isPairAnnounced_ = false;
    bool hasGoalHeading_ = false;
    bool isGoalFirst_ = false;
    int skippedLines_ = 0;
};

} // namespace

Layout findLayout(Sheet sheet, const Hints& hints, Interpretation& how) {
    return LayoutFinder(std::move(sheet), hints, how).find();
}

} // namespace caracole::loose
