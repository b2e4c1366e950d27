#include "solver/driver/solve.h"

#include "solver/puzzles/registry.h"

#include <cassert>
#include <stdexcept>

namespace caracole {
namespace {

/// Makes sure that every solution has a bound beside it, however early the search stops.
void proveObviousBound(const SearchStart& position, Objective objective, SearchContext& context) {
    if (objective == Objective::Most) {
        assert(traitsOf(position.puzzle).countsSquares()); // nothing else has an obvious ceiling
        const int squares = position.board.squareCount();
        context.proveBound(
            squares, pluralPhrase("Search", "The board has %n square(s) in all.").count(squares));
    } else if (position.length == 0) {
        context.proveBound(0, phrase("Search", "No solution is shorter than no move at all."));
    } else {
        context.proveBound(position.length, phrase("Search", "The moves already made count."));
    }
}

} // namespace

Outcome solve(const Puzzle& puzzle, const SolveOptions& options) {
    const PuzzleType& type = typeOf(puzzle);
    return solveWith([&](const SearchStart& position,
                         SearchContext& context) { type.search(position, context); },
                     puzzle, options);
}

LatestTask::Work solving(Puzzle puzzle, SolveOptions options,
                         std::function<void(const Outcome&)> follow) {
    return [puzzle = std::move(puzzle), options = std::move(options),
            follow = std::move(follow)](LatestTask::Worker& worker) mutable -> LatestTask::News {
        // The ending is reported too before the search returns, which first frees its memory.
        const auto report = [&](const Outcome& outcome) {
            worker.report([=] { follow(outcome); });
        };
        options.observer = {&worker.stop(), report};
        try {
            solve(puzzle, options);
        } catch (const std::exception& error) {
            report({{}, Ending::Fault, explainEnding(Ending::Fault, options.limits, error.what())});
        }
        return nullptr;
    };
}

Outcome solveWith(const Search& search, const Puzzle& puzzle, const SolveOptions& options) {
    const PuzzleType& type = typeOf(puzzle);
    if (const std::vector<Message> problems = type.problems(puzzle); !problems.empty()) {
        throw std::invalid_argument(problems.front().english());
    }
    const auto start = type.newGame(puzzle);
    const auto game = start->clone();
    if (const auto foul = game->replay(options.played)) {
        throw std::invalid_argument(foul->why.english());
    }
    SearchStart position{puzzle, options.played, game->board(), game->length()};
    if (!position.played.first) {
        position.played.first = start->men().walkerOn(puzzle.board);
    }

    const Objective objective = type.description().objective;
    SearchContext context(*start, objective, options.limits, options.observer);
    for (const Method method : options.without) {
        context.switchOff(method);
    }
    return context.run([&] {
        proveObviousBound(position, objective, context);
        if (game->isSolved()) {
            context.offer(position.played);
        }
        if (options.candidate) {
            context.offer(options.candidate);
        } else if (options.played.isEmpty() && !puzzle.solution.isEmpty()) {
            context.consider(puzzle.solution);
        }
        if (!options.played.moves.empty() && game->legalMoves().empty()) {
            context.proveNoBetter(phrase("Search", "No legal move is left."));
        }
        if (!context.isSettled()) {
            search(position, context);
        }
    });
}

} // namespace caracole
