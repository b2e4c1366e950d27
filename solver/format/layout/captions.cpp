#include "solver/format/layout/captions.h"

#include "solver/format/cells/cutters.h"
#include "solver/format/cells/words.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <cstdlib>

namespace caracole::loose {
namespace {

bool pointsLeft(const Row& row) {
    const auto arrow = std::ranges::find_if(row.cells, isArrow);
    return arrow != row.cells.end() && row.flank() > 1 && !arrow->ends_with('>') &&
           (arrow->starts_with('<') || isAmong(*arrow, "← ⇐ ⟵ ⟸"));
}

std::string_view titleIn(const Row& row) {
    const auto words = std::ranges::find_if(row.cells, isWording);
    std::string_view title = row.cells.back().empty() ? *words : row.line.text;
    for (const std::string_view lead : {"# ", "## ", "### ", "#### ", "// ", "title:"}) {
        if (ascii::toLower(title.substr(0, lead.size())) == lead) {
            title = withoutSpaces(title.substr(lead.size()));
        }
    }
    return title;
}

} // namespace

Caption::Caption(const Line& line) {
    for (const Cell word : wordsOf(line).cells) {
        if (isWordAmong(word, "start starting initial before from begin given original current")) {
            isBare = isBare && !(start && goal);
            start = start.value_or(words);
        } else if (isWordAmong(word, "goal target final end after finish result reach desired")) {
            goal = goal.value_or(words);
        } else if (!isArrow(word) && hasProse(word)) {
            isBare =
                isBare && isWordAmong(word, "the this position state board grid configuration");
        }
        words += isArrow(word) ? 0 : 1;
    }
}

bool Caption::namesPair() const {
    return start && goal && (words <= 3 || 2 * std::abs(*goal - *start) == words);
}

bool isGoalFirst(const Rows& wordedRows, const Layout& layout) {
    const Row& first = layout.grids[0].front();
    const Row& second = layout.grids[1].front();
    Caption above;
    bool hasGoalBelowFirst = false;
    for (const Row& row : wordedRows) {
        const Caption caption(row.line);
        bool isReversed = !first.isAbove(second) && pointsLeft(row);
        if (caption.namesPair()) {
            isReversed = isReversed || (caption.isBare && caption.goal < caption.start);
        } else if (!first.isAbove(row)) {
            above = caption;
        } else if (second.isAbove(row)) {
            isReversed |= hasGoalBelowFirst && caption.namesOnlyStart() && caption.isBare;
        } else {
            isReversed = above.namesOnlyGoal() && caption.namesOnlyStart() &&
                         (caption.words <= 3 || caption.start == 0);
            hasGoalBelowFirst |=
                caption.namesOnlyGoal() && caption.isBare && !above.namesOnlyStart();
        }
        if (isReversed) {
            return true;
        }
    }
    return false;
}

void findTitle(const Rows& wordedRows, Layout& layout) {
    const auto title = std::ranges::find_if(wordedRows, [](const Row& row) {
        return hasProse(row.line.text) && !Caption(row.line).isShort() &&
               !row.line.text.starts_with("sep=");
    });
    if (title != wordedRows.end() && title->isAbove(layout.start().front())) {
        layout.title = titleIn(*title);
        layout.titleLine = title->line.number;
    }
}

} // namespace caracole::loose
