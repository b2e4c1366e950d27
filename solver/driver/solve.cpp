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

/// Puts each solution that leaves a search into its readable order, once. The search goes on from
/// its own, so its course does not change.
class Presenter {
public:
    Presenter(const Puzzle& puzzle, const SolveOptions& options)
        : puzzle_(puzzle), options_(options) {}

    Outcome present(Outcome outcome) {
        if (outcome.solution != found_) {
            found_ = outcome.solution;
            shown_ = readable(*outcome.length);
        }
        outcome.solution = shown_;
        return outcome;
    }

private:
    std::shared_ptr<const Solution> readable(int length) const {
        if (found_ == options_.candidate || *found_ == puzzle_.solution) {
            return found_;
        }
        const PuzzleType& type = typeOf(puzzle_);
        std::optional<Solution> reordered =
            type.readableOrder(puzzle_, *found_, options_.played.moves.size());
        if (!reordered || *reordered == *found_) {
            return found_;
        }
        const auto game = type.newGame(puzzle_);
        const bool isAsGood =
            !game->replay(*reordered) && game->isSolved() && game->length() == length;
        assert(isAsGood);
        return isAsGood ? std::make_shared<const Solution>(std::move(*reordered)) : found_;
    }

    const Puzzle& puzzle_;
    const SolveOptions& options_;
    std::shared_ptr<const Solution> found_;
    std::shared_ptr<const Solution> shown_;
};

} // namespace

Outcome solve(const Puzzle& puzzle, const SolveOptions& options) {
    const PuzzleType& type = typeOf(puzzle);
    Presenter presenter(puzzle, options);
    SolveOptions presenting = options;
    if (options.observer.onProgress) {
        presenting.observer.onProgress = [&](const Outcome& outcome) {
            options.observer.onProgress(presenter.present(outcome));
        };
    }
    const auto search = [&](const SearchStart& position, SearchContext& context) {
        type.search(position, context);
    };
    return presenter.present(solveWith(search, puzzle, presenting));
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
