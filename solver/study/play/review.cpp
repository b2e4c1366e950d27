#include "solver/study/play/review.h"

namespace caracole {

Standing review(const Puzzle& puzzle, const SolveOptions& options) {
    Attempt attempt(puzzle);
    attempt.replay(options.played);
    Coach coach(puzzle);
    coach.follow(attempt.played());

    SolveOptions search = options;
    for (std::optional step = beforeFirstSquare; step; step = coach.questionAbout(attempt.step())) {
        search.played = coach.movesUpTo(*step);
        // A search with no proof must leave some time for the next.
        SolveOptions share = search;
        if (*step == beforeFirstSquare && !attempt.isOver()) {
            share.limits.seconds /= 2;
        }
        const Outcome outcome = solve(puzzle, share);
        coach.learn(*step, outcome);
        search.limits.seconds -= outcome.seconds;
    }
    return coach.standingAt(attempt.step());
}

} // namespace caracole
