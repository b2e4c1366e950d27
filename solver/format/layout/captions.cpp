#include "solver/format/layout/captions.h"

#include "solver/format/cells/cutters.h"
#include "solver/format/cells/words.h"
#include "solver/format/layout/headings.h"

#include <algorithm>
#include <cstdlib>

namespace caracole::loose {
namespace {

/// "Goal position" names a grid and says nothing else, unlike "White to start".
bool isBareCaption(const std::vector<Cell>& words) {
    const auto isPlain = [](Cell word) {
        return isStartWord(word) || isGoalWord(word) ||
               isWordAmong(word, "the this position state board grid configuration");
    };
    return std::ranges::all_of(words, isPlain);
}

} // namespace

void Captions::note(const Line& line, int gridsAbove) {
    constexpr std::ptrdiff_t wordsOfCaption = 3;
    std::vector<Cell> words = wordsOf(line).cells;
    std::erase_if(words, isArrow);
    const auto start = std::ranges::find_if(words, isStartWord);
    const auto goal = std::ranges::find_if(words, isGoalWord);
    const bool isStart = start != words.end() && goal == words.end();
    const bool isGoal = goal != words.end() && start == words.end();
    const bool isShort = std::ssize(words) <= wordsOfCaption;

    hasWordsBelow_ = hasWordsBelow_ || (gridsAbove == 1 && hasProse(line.text));

    // Two headings are worded alike, unlike a sentence that only mentions both grids.
    if (start != words.end() && goal != words.end() && gridsAbove < 2 &&
        (isShort || 2 * std::abs(goal - start) == std::ssize(words))) {
        (gridsAbove == 0 ? hasPairAbove_ : hasPairBelow_) = true;
        isGoalFirst_ =
            goal < start && isBareCaption(words) && std::ranges::count_if(words, isStartWord) == 1;
    } else if (gridsAbove == 0) {
        hasStartHeading_ = isStart;
        hasGoalHeading_ = isGoal;
    } else if (gridsAbove == 1) {
        isGoalFirst_ =
            isGoalFirst_ || (hasGoalHeading_ && isStart && (isShort || start == words.begin()));
        hasGoalBelowFirst_ =
            hasGoalBelowFirst_ || (isGoal && isBareCaption(words) && !hasStartHeading_);
    } else if (hasGoalBelowFirst_ && isStart && isBareCaption(words)) {
        isGoalFirst_ = true;
    }
}

bool Captions::beginsSecondGrid(const Line& line) const {
    return namesGoal(line) || (hasGoalHeading_ && namesStart(line));
}

} // namespace caracole::loose
