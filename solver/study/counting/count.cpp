#include "solver/study/counting/count.h"

#include "solver/puzzles/registry.h"
#include "solver/study/counting/path_counter.h"

#include <algorithm>
#include <stdexcept>

namespace caracole {
namespace {

Message whyUnfinished(const Outcome& run, bool hasEnough) {
    switch (run.ending) {
    case Ending::Stopped:
        return phrase("Count", "The count was stopped before its end.");
    case Ending::TimeLimit:
        return phrase("Count", "This puzzle is too large to count within the time limit.");
    case Ending::MemoryLimit:
        return phrase("Count", "This puzzle is too large to count within the memory limit.");
    case Ending::Fault:
        return run.whyEnded;
    default:
        return hasEnough ? phrase("Count", "There are too many solutions to count them all.")
                         : phrase("Count", "This puzzle is too large to count.");
    }
}

SolutionSet setOfOne(const Solution& solution) {
    SolutionSet set(solution.first);
    const SolutionSet::Edge edge = set.edgeTo(SolutionSet::finish, solution.moves);
    set.addNode({&edge, 1});
    return set;
}

} // namespace

Count countSolutions(const Puzzle& puzzle, const Outcome& solved, const CountOptions& options) {
    if (solved.status() != Status::Optimal) {
        throw std::invalid_argument("only optimal solutions can be counted");
    }
    const int length = solved.length.value_or(0);
    if (length == 0) {
        return {setOfOne(*solved.solution), true, {}, Ending::Proof};
    }
    const PuzzleType& type = typeOf(puzzle);
    const auto game = type.newGame(puzzle);
    const SearchStart start{puzzle, {game->men().walkerOn(puzzle.board), {}}, puzzle.board};
    const std::int64_t enough = std::min(options.enough, largestCount);

    Count count{SolutionSet(start.played.first), false, {}};
    SearchContext context(*game, type.description().objective, options.limits, {options.stop});
    PathCounter counter(count.solutions, context);
    const Outcome run = context.run([&] {
        const auto space =
            puzzle.board.area() <= mostSquaresToCount ? type.stateSpace(start, context) : nullptr;
        const bool isWhole = space && counter.run(*space, length, enough);
        if (isWhole && count.solutions.root() == SolutionSet::finish) {
            throw std::logic_error("the count missed the solver's solution");
        }
        count.isExact = isWhole;
    });
    counter.conclude();

    count.work = run.work;
    count.ending = count.isExact ? Ending::Proof : run.ending;
    if (!count.isExact) {
        count.whyEnded = whyUnfinished(run, count.solutions.size() >= enough);
    }
    if (count.solutions.size() == 0) {
        count.solutions = setOfOne(*solved.solution);
    }
    return count;
}

} // namespace caracole
