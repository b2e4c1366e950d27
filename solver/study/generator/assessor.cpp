#include "solver/study/generator/assessor.h"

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

Assessor::Assessor(const Request& request, const Options& options)
    : request_(request), options_(options), type_(typeOf(request.rules)),
      random_(scramble(request.seed)), workPerBoard_(options.effort / 256) {}

Limits Assessor::limits() const {
    return {std::numeric_limits<double>::infinity(), 512 * mebibyte, workPerBoard_};
}

Outcome Assessor::solve(const Puzzle& puzzle) {
    Outcome outcome = caracole::solve(puzzle, {.limits = limits(), .observer = {options_.stop}});
    work_ += outcome.work + overheadOf(puzzle.board);
    return outcome;
}

Assessment Assessor::assess(const Board& board, int atLeast, bool mayTrim) {
    ++boardsTried_;
    Assessment assessment;
    auto& [puzzle, outcome, difficulty] = assessment.candidate;
    puzzle = request_.puzzleOn(board);
    outcome = solve(puzzle);
    if (outcome.status() == Status::Optimal && mayTrim && !request_.holes &&
        request_.symmetry == Symmetry::None && type_.description().recipe.trimsToSolution) {
        puzzle = request_.puzzleOn(trimmedTo(*outcome.solution, board));
        outcome = solve(puzzle);
    }
    if (!outcome.isProved()) {
        recordDoubt(assessment);
    }
    if (outcome.status() != Status::Optimal) {
        return assessment;
    }
    const int length = outcome.length.value_or(0);
    const int gap = std::abs(length - request_.length.value_or(std::max(length, atLeast)));
    assessment.miss = gap * Assessment::missPerUnit;
    if (gap > 0) {
        assessment.miss += (request_.isUnique ? Assessment::missPerUnit : 0) +
                           (level_ ? Difficulty::mostForMedium : 0);
        return assessment;
    }
    if (request_.wantsClues()) {
        giveClues(assessment);
        return assessment;
    }
    if (level_) {
        assessLevel(assessment);
    }
    if (request_.isUnique && assessment.miss > 0) {
        assessment.miss += assessment.missesLevel ? Assessment::missPerUnit : 0;
    } else if (request_.isUnique) {
        assessUniqueness(assessment);
    }
    return assessment;
}

void Assessor::assessLevel(Assessment& assessment) {
    Generated& candidate = assessment.candidate;
    candidate.difficulty = measureDifficulty(candidate.puzzle, candidate.outcome, options_.stop);
    if (!candidate.difficulty) {
        assessment.miss = Assessment::hopeless;
        assessment.isCertain = false;
        return;
    }
    work_ += candidate.difficulty->work;
    assessment.miss = candidate.difficulty->distanceTo(*level_);
    assessment.missesLevel = assessment.miss > 0;
}

// As few as will do, and more where a lower level is wanted.
void Assessor::giveClues(Assessment& assessment) {
    Cluer cluer(assessment.candidate, random_);
    cluer.thin(0, limits(), [&] { return options_.isStopped(); });
    work_ += cluer.work();
    do {
        assessment.candidate = cluer.result();
        if (level_) {
            assessLevel(assessment);
        }
    } while (level_ && assessment.candidate.difficulty &&
             assessment.candidate.difficulty->level() > *level_ && cluer.ease());
    if (options_.isStopped()) {
        assessment.miss = Assessment::hopeless;
    }
}

// The fewer solutions a board has, and the more steps they share, the nearer it is.
void Assessor::assessUniqueness(Assessment& assessment) {
    constexpr int enoughRoutes = 256;
    const auto& [puzzle, outcome, difficulty] = assessment.candidate;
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
        recordDoubt(assessment);
    }
    const std::vector<Move> steps = distinctSteps(count.solutions);
    assessment.detours = detoursOf(steps, assessment.candidate);
    const std::size_t binaryDigits = msb(count.total) + 1;
    const int spread = static_cast<int>(ignoresOrder ? steps.size() : binaryDigits);
    assessment.miss = count.isExact ? std::clamp(spread, 1, Assessment::missPerUnit - 2)
                                    : Assessment::missPerUnit - 1;
}

/// Where most boards need more work than they get, each gets more.
void Assessor::recordDoubt(Assessment& assessment) {
    assessment.isCertain = false;
    if (2 * ++boardsUnproved_ > boardsTried_) {
        workPerBoard_ = std::min(2 * workPerBoard_, options_.effort / 4);
    }
}

} // namespace caracole::generator
