#include "solver/study/play/review.h"

#include "solver/puzzles/registry.h"

#include <chrono>

namespace caracole {
namespace {

/// What the moves show by themselves, with no search.
Outcome evidentOutcome(const Attempt& attempt, std::shared_ptr<const Solution> line,
                       Objective objective) {
    const Game& game = attempt.game();
    Outcome evident;
    if (game.isSolved()) {
        evident.solution = std::move(line);
        evident.length = game.length();
    }
    if (attempt.isOver() && !game.isSolved()) {
        evident.isImpossible = true;
        evident.proof = phrase("Search", "No legal move is left.");
    } else if (attempt.isOver() || objective == Objective::Fewest) {
        evident.bound = game.length();
        evident.proof = phrase("Search", "The moves already made count.");
    }
    return evident;
}

/// A search holds the moves before its start several times: as given, and in its solutions.
std::optional<Ending> whyUnaffordable(int step, const Limits& limits) {
    constexpr std::size_t copies = 4;
    if (step <= 0) {
        return std::nullopt;
    }
    if (step * sizeof(Move) * copies > limits.bytes) {
        return Ending::MemoryLimit;
    }
    return limits.seconds <= 0 ? std::optional(Ending::TimeLimit) : std::nullopt;
}

} // namespace

Standing review(const Puzzle& puzzle, const Attempt& attempt, const Limits& limits,
                const Observer& observer) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point began = Clock::now();
    // Borrowed, since there can be ten million moves.
    const std::shared_ptr<const Solution> line(std::shared_ptr<void>(), &attempt.played());
    const Outcome evident = evidentOutcome(attempt, line, typeOf(puzzle).description().objective);

    Coach coach(puzzle);
    coach.follow(line);
    coach.learn(attempt.step(), evident);
    for (std::optional step = beforeFirstSquare; step; step = coach.questionAbout(attempt.step())) {
        SolveOptions search{.limits = limits, .observer = observer};
        search.limits.seconds -= std::chrono::duration<double>(Clock::now() - began).count();
        if (*step == beforeFirstSquare) {
            search.candidate = evident.solution;
            // A search with no proof must leave some time for the next.
            search.limits.seconds /= attempt.isOver() ? 1 : 2;
        }
        if (const std::optional<Ending> ending = whyUnaffordable(*step, search.limits)) {
            coach.learn(*step, {{}, *ending, explainEnding(*ending, limits)});
        } else {
            search.played = coach.movesUpTo(*step);
            coach.learn(*step, solve(puzzle, search));
        }
    }
    return coach.standingAt(attempt.step());
}

} // namespace caracole
