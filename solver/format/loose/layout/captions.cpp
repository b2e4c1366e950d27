#include "solver/format/loose/layout/captions.h"

#include "solver/format/loose/cells/rows.h"
#include "solver/format/loose/cells/words.h"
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

/// For the captions around stacked grids, which may stand above them or below them.
bool areReversed(const Caption& above, const Caption& between, const Caption& below) {
    if (between.namesOnlyGoal()) {
        return between.isBare && below.namesOnlyStart() && below.isBare && !above.namesOnlyStart();
    }
    if (between.namesOnlyStart() && above.namesOnlyGoal()) {
        return between.words <= 3 || between.start == 0;
    }
    // Only one of the two is named.
    const bool isStartSecond = between.start && between.isBare && !above.start && above.words > 0;
    return (isStartSecond || (above.namesOnlyGoal() && above.isBare)) && !below.namesGrid();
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
        if (isWordAmong(
                word,
                "start starting initial before from begin given original current anfang inicio")) {
            isBare = isBare && !(start && goal);
            start = start.value_or(words);
        } else if (isWordAmong(word, "goal target final end after finish result reach desired "
                                     "solved expected ziel meta")) {
            goal = goal.value_or(words);
        } else if (!isArrow(word) && hasProse(word)) {
            isLink = isLink || isWordAmong(word, "to into becomes become then gives");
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
    Caption between;
    Caption below;
    for (const Row& row : wordedRows) {
        const Caption caption(row.line);
        const bool isBetween = first.isAbove(row) && !second.isAbove(row);
        if (isBetween ? isAmong(row.line.text, "↑ ⇑ ⇧")
                      : !first.isAbove(second) && pointsLeft(row)) {
            return true;
        }
        if (caption.namesPair()) {
            if (caption.isBare && caption.goal < caption.start) {
                return true;
            }
        } else if (!first.isAbove(row)) {
            above = caption;
        } else if (Caption& kept = isBetween ? between : below; !kept.namesGrid()) {
            kept = caption;
        }
    }
    return first.isAbove(second) && areReversed(above, between, below);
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
