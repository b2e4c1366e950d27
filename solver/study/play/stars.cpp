#include "solver/study/play/stars.h"

#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole {
namespace {

int starsLostTo(const Puzzle& puzzle, int length, const Outcome& whole) {
    const PuzzleType& type = typeOf(puzzle);
    if (type.traits(puzzle).hasOneLength || whole.bound == length) {
        return 0;
    }
    // A search that has given up knows no better, and one that goes on may yet find anything.
    const bool goesOn = whole.ending == Ending::None;
    const int best = whole.length.value_or(length);
    const int gap =
        isBetter(type.description().objective, best, length) ? std::abs(best - length) : 0;
    const std::optional<int> limit = type.limit(puzzle);
    const bool missesLimit = limit && best <= *limit && length > *limit;
    const int nearEnough = std::max(2, best / 4);
    if (goesOn || missesLimit || gap > nearEnough) {
        return 2;
    }
    return gap > 0 ? 1 : 0;
}

} // namespace

int starsFor(const Puzzle& puzzle, int length, const Outcome& whole, Help help) {
    return std::max(1, mostStars - starsLostTo(puzzle, length, whole) - static_cast<int>(help));
}

} // namespace caracole
