#include "app/common/judging.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"

#include <limits>

namespace caracole {

bool isCase(const Page& page) {
    const PuzzleType& type = typeOf(page.puzzle);
    return !page.fault && type.limit(page.puzzle) && type.problems(page.puzzle).empty();
}

Finding judgeCase(const Puzzle& puzzle, const std::atomic<bool>& stop) {
    const Outcome outcome =
        solve(puzzle, {.limits = {.seconds = std::numeric_limits<double>::infinity()},
                       .observer = {&stop}});
    Finding finding = typeOf(puzzle).findings(puzzle, outcome).at(0);
    if (!finding.answer) {
        finding.text = outcome.reason();
    }
    return finding;
}

Message wrongCount(int wrong, int cases) {
    return wrong == 0 ? pluralPhrase("Judge", "The output is right on %1 of %n case(s).")
                            .arg(cases)
                            .count(cases)
                      : pluralPhrase("Judge", "The output is wrong on %1 of %n case(s).")
                            .arg(wrong)
                            .count(cases);
}

} // namespace caracole
