#include "solver/study/generator/judge.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"
#include "solver/study/generator/cluing.h"

#include <algorithm>
#include <bit>

namespace caracole::generator {
namespace {

/// The work of setting up a search, which the search does not count.
std::int64_t overheadOf(const Board& board) {
    return 400 + 8 * board.area();
}

/// A best route is as good on any part of the board that holds it, and so it stays optimal.
Board trimmedTo(const Solution& solution, const Board& board) {
    Board trimmed(board.rows(), board.columns(), letter::hole);
    for (const Square square : solution.route()) {
        trimmed.set(square, board.at(square));
    }
    return trimmed;
}

std::vector<Square> detoursOf(const std::vector<Move>& steps, const Generated& candidate) {
    Board unused = candidate.puzzle.board;
    for (const Move move : candidate.outcome.solution->moves) {
        unused.set(move.from, letter::hole);
        unused.set(move.to, letter::hole);
    }
    std::vector<Square> detours;
    for (const Move step : steps) {
        for (const Square end : {step.from, step.to}) {
            if (unused.at(end) == letter::empty) {
                detours.push_back(end);
            }
        }
    }
    return detours;
}

} // namespace

Judge::Judge(const Request& request, const Options& options)
    : request_(request), options_(options), type_(typeOf(request.rules)),
      random_(scramble(request.seed)), workPerBoard_(options.effort / 256) {}

Limits Judge::limits() const {
    return {std::numeric_limits<double>::infinity(), 512 * mebibyte, workPerBoard_};
}

Outcome Judge::solve(const Puzzle& puzzle) {
    Outcome outcome = caracole::solve(puzzle, {.limits = limits(), .observer = {options_.stop}});
    work_ += outcome.work + overheadOf(puzzle.board);
    return outcome;
}

Judgement Judge::assess(const Board& board, int atLeast, bool mayTrim) {
    ++boardsTried_;
    Judgement verdict;
    auto& [puzzle, outcome, difficulty] = verdict.candidate;
    puzzle = request_.puzzleOn(board);
    outcome = solve(puzzle);
    if (outcome.status() == Status::Optimal && mayTrim && !request_.holes &&
        request_.symmetry == Symmetry::None && type_.description().recipe.trimsToSolution) {
        puzzle = request_.puzzleOn(trimmedTo(*outcome.solution, board));
        outcome = solve(puzzle);
    }
    if (!outcome.isProved()) {
        recordDoubt(verdict);
    }
    if (outcome.status() != Status::Optimal) {
        return verdict;
    }
    const int length = outcome.length.value_or(0);
    const int gap = std::abs(length - request_.length.value_or(std::max(length, atLeast)));
    verdict.miss = gap * Judgement::missPerUnit;
    if (gap > 0) {
        verdict.miss += (request_.isUnique ? Judgement::missPerUnit : 0) +
                        (level_ ? Difficulty::mostForMedium : 0);
        return verdict;
    }
    if (request_.wantsClues()) {
        giveClues(verdict);
        return verdict;
    }
    if (level_) {
        assessLevel(verdict);
    }
    if (request_.isUnique && verdict.miss > 0) {
        verdict.miss += verdict.missesLevel ? Judgement::missPerUnit : 0;
    } else if (request_.isUnique) {
        assessUniqueness(verdict);
    }
    return verdict;
}

void Judge::assessLevel(Judgement& verdict) {
    Generated& candidate = verdict.candidate;
    candidate.difficulty = measureDifficulty(candidate.puzzle, candidate.outcome, options_.stop);
    if (!candidate.difficulty) {
        verdict.miss = Judgement::hopeless;
        verdict.isCertain = false;
        return;
    }
    work_ += candidate.difficulty->work;
    verdict.miss = candidate.difficulty->distanceTo(*level_);
    verdict.missesLevel = verdict.miss > 0;
}

// As few as will do, and more where a lower level is wanted.
void Judge::giveClues(Judgement& verdict) {
    Cluer cluer(verdict.candidate, random_);
    cluer.thin(0, limits(), [&] { return options_.stop != nullptr && *options_.stop; });
    work_ += cluer.work();
    do {
        verdict.candidate = cluer.result();
        if (level_) {
            assessLevel(verdict);
        }
    } while (level_ && verdict.candidate.difficulty &&
             verdict.candidate.difficulty->level() > *level_ && cluer.ease());
    if (options_.stop != nullptr && *options_.stop) {
        verdict.miss = Judgement::hopeless;
    }
}

// The fewer solutions a board has, and the more steps they share, the nearer it is.
void Judge::assessUniqueness(Judgement& verdict) {
    constexpr int enoughRoutes = 256;
    const auto& [puzzle, outcome, difficulty] = verdict.candidate;
    const Likeness likeness = type_.convention(puzzle).likeness;
    const bool ignoresOrder = likeness >= Likeness::Reordering;
    const Count count = countSolutions(
        puzzle, outcome,
        {limits(), ignoresOrder ? std::nullopt : std::optional(enoughRoutes), options_.stop, true});
    work_ += count.work + overheadOf(puzzle.board) + std::int64_t{8} * count.solutions.root();

    const std::optional<bool> isOnlyOne = isUnique(count, likeness);
    if (isOnlyOne == true) {
        return;
    }
    if (!isOnlyOne.has_value()) {
        recordDoubt(verdict);
    }
    const std::vector<Move> steps = distinctSteps(count.solutions);
    verdict.detours = detoursOf(steps, verdict.candidate);
    const std::size_t binaryDigits = msb(count.total) + 1;
    const int spread = static_cast<int>(ignoresOrder ? steps.size() : binaryDigits);
    verdict.miss = count.isExact ? std::clamp(spread, 1, Judgement::missPerUnit - 2)
                                 : Judgement::missPerUnit - 1;
}

/// Where most boards need more work than they get, each gets more.
void Judge::recordDoubt(Judgement& verdict) {
    verdict.isCertain = false;
    if (2 * ++boardsUnproved_ > boardsTried_) {
        workPerBoard_ = std::min(2 * workPerBoard_, options_.effort / 4);
    }
}

} // namespace caracole::generator
