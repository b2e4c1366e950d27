#include "solver/study/argument/explanation.h"

#include "solver/puzzles/registry.h"
#include "solver/study/argument/finding/brief.h"
#include "solver/study/argument/telling/teller.h"

namespace caracole {

Explanation explain(const Puzzle& puzzle, const Verdict& verdict, const std::atomic<bool>* stop) {
    constexpr std::int64_t mostWork = 20'000'000;
    const PuzzleType& type = typeOf(puzzle);
    const std::unique_ptr<Game> start = type.newGame(puzzle);
    SearchContext context(*start, type.description().objective, {.work = mostWork}, {stop});
    bool isMetered = false;
    const argument::Ground ground(puzzle, [&](std::int64_t work) {
        if (isMetered) {
            context.poll(work);
        }
    });
    argument::Brief brief(ground, verdict.length);
    isMetered = true;
    const Ending ending = context.run([&] { argue(brief); }).ending;
    isMetered = false;
    auto steps = argument::Teller(ground, brief.argument(), brief.ruling()).tell(verdict);
    if (ending == Ending::Fault) {
        steps.back().details.push_back(phrase(
            "Why",
            "A further argument failed its check and is left out. That is a fault in Caracole."));
    }
    return {.steps = std::move(steps),
            .argument = brief.argument(),
            .bound = brief.ruling().proved().bound,
            .isComplete = brief.isComplete(),
            .hadFault = ending == Ending::Fault};
}

} // namespace caracole
