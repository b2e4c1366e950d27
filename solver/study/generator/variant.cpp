#include "solver/study/generator/variant.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/boards.h"
#include "solver/study/generator/cluing.h"

#include <chrono>

namespace caracole::generator {
namespace {

Puzzle withMarksOnBoard(const Puzzle& model) {
    Puzzle puzzle = questionOf(model);
    puzzle.board = boardWithMarks(model);
    puzzle.marks.clear();
    return puzzle;
}

/// The same board with another route, and as many clues if those leave one solution.
std::optional<Generated> withOtherClues(const Puzzle& model, const VariantOptions& options) {
    const auto began = std::chrono::steady_clock::now();
    Generated plain{questionOf(model), {}};
    plain.puzzle.clues.clear();
    plain.outcome =
        solve(plain.puzzle, {.limits = {options.seconds / 2}, .observer = {options.stop}});
    if (plain.outcome.status() != Status::Optimal || plain.outcome.length > mostSquaresForClues) {
        return std::nullopt;
    }
    Random random(options.seed);
    Cluer cluer(plain, random);
    cluer.thin(model.clues.size(), {options.seconds / 20, 256 * mebibyte}, [&] {
        return (options.stop != nullptr && *options.stop) ||
               std::chrono::steady_clock::now() - began >
                   std::chrono::duration<double>(options.seconds);
    });
    return asksTheSame(cluer.result().puzzle, model) ? std::nullopt : std::optional(cluer.result());
}

/// A local search like the generator's, which starts from the model's own board with everything on
/// it shuffled. So it takes any men, any painted goal and any rules.
class Imitation {
public:
    Imitation(const Puzzle& model, const Outcome& solved, const VariantOptions& options)
        : options_(options), type_(typeOf(model)), random_(options.seed),
          model_(withMarksOnBoard(model)), length_(solved.length.value_or(1)),
          hasForward_(hasForward(model)), shape_(shapeOf(model_.board, hasForward_)) {
        if (const auto difficulty = measureDifficulty(model, solved, options.stop)) {
            level_ = difficulty->level();
        }
    }

    std::optional<Generated> find() {
        constexpr int patience = 60;
        Puzzle current;
        int miss = unfit;
        for (int stepsLeft = 0; leastMiss_ > 0 && secondsLeft() > 0; --stepsLeft) {
            const bool startsAfresh = miss == unfit || stepsLeft == 0;
            Puzzle next = startsAfresh ? shuffled() : changed(current, 1 + random_.below(2));
            const int nextMiss = assess(next);
            if (startsAfresh || nextMiss < miss) {
                stepsLeft = patience;
            }
            if (startsAfresh || nextMiss <= miss) {
                current = std::move(next);
                miss = nextMiss;
            }
        }
        return std::move(nearest_);
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr int unfit = 1'000'000'000;
    static constexpr int missPerMove = 100;
    static constexpr int missOfAnotherLength = 10'000;

    double secondsLeft() const {
        const bool isStopped = options_.stop != nullptr && *options_.stop;
        return isStopped ? 0
                         : options_.seconds -
                               std::chrono::duration<double>(Clock::now() - began_).count();
    }

    Square anySquare() { return model_.board.square(random_.below(model_.board.area())); }

    /// Few boards of a narrow shape can be solved at all, so after many failures it keeps more and
    /// more of the model.
    Puzzle shuffled() {
        constexpr int failuresPerHalving = 25;
        const int halvings = std::min(failures_ / failuresPerHalving, 16);
        const int things = model_.board.area() - model_.board.count({&letter::empty, 1});
        Puzzle puzzle = changed(model_, std::clamp((2 * things) >> halvings, 1, 400));
        if (type_.traits(model_).everyMoveTakes) {
            puzzle.board = playedBackwards(puzzle, random_);
        }
        return puzzle;
    }

    /// A drawn outline is prettier than a shuffled one, so it stays while moving the men may do.
    bool keepsOutline(int menOnBoard) const {
        constexpr int triesOnTheOutline = 300;
        const bool hasRightLength = leastMiss_ < missOfAnotherLength;
        return menOnBoard > 1 && (tries_ < triesOnTheOutline || hasRightLength);
    }

    /// Each change moves a man or a hole. A bare board has nothing to move, and gets a hole.
    Puzzle changed(Puzzle puzzle, int changes) {
        std::string men = type_.men(model_).symbols();
        std::ranges::transform(type_.description().marks, std::back_inserter(men), &Mark::symbol);
        const bool isBare = model_.board.count(men + letter::hole) <= 1;
        const bool keepsHoles = keepsOutline(model_.board.count(men));
        for (; changes > 0; --changes) {
            const std::vector<Square> things =
                puzzle.board.find(keepsHoles || random_.percent(50) ? men : men + letter::hole);
            const Square other =
                keepsHoles ? random_.pick(puzzle.board.find(men + letter::empty)) : anySquare();
            if (isBare && random_.percent(things.empty() ? 100 : 20)) {
                puzzle.board.set(other, letter::hole);
            } else if (!things.empty()) {
                exchange(puzzle, random_.pick(things), other);
            }
        }
        return puzzle;
    }

    /// A painted goal must keep the board's holes, and otherwise follows only half of the time.
    void exchange(Puzzle& puzzle, Square one, Square other) {
        const bool movesHole = !puzzle.board.exists(one) || !puzzle.board.exists(other);
        if (puzzle.goal && (movesHole || random_.percent(50))) {
            exchangeCells(*puzzle.goal, one, other);
        }
        exchangeCells(puzzle.board, one, other);
    }

    /// How far it is from the model. The nearest so far is kept.
    int assess(Puzzle puzzle) {
        ++tries_;
        const bool isNew = shapeOf(puzzle.board, hasForward_) != shape_;
        liftMarks(puzzle);
        const bool isPlayable =
            isNew && type_.problems(puzzle).empty() && !type_.invitation(puzzle);
        const Limits limits{std::min(secondsLeft(), options_.seconds / 4), 256 * mebibyte};
        Outcome outcome = isPlayable && limits.seconds > 0
                              ? solve(puzzle, {.limits = limits, .observer = {options_.stop}})
                              : Outcome();
        if (outcome.status() != Status::Optimal || outcome.solution->moves.empty()) {
            failures_ += nearest_ ? 0 : 1;
            return unfit;
        }
        // A limit that the model keeps must be kept here too.
        if (const std::optional<int> limit = type_.limit(puzzle);
            limit && length_ <= *limit && *outcome.length > *limit) {
            return unfit;
        }
        // A long solution may differ by a tenth.
        const int gap = std::max(0, std::abs(*outcome.length - length_) - length_ / 10);
        int miss = gap > 0 ? missOfAnotherLength + gap * missPerMove : 0;
        if (gap == 0 && level_) {
            const auto difficulty = measureDifficulty(puzzle, outcome, options_.stop);
            miss = difficulty ? difficulty->distanceTo(*level_) : 0;
        }
        if (miss < leastMiss_) {
            leastMiss_ = miss;
            nearest_ = {puzzle, std::move(outcome)};
        }
        return miss;
    }

    const Clock::time_point began_ = Clock::now();
    const VariantOptions& options_;
    const PuzzleType& type_;
    Random random_;
    const Puzzle model_;
    const int length_;
    const bool hasForward_;
    const std::string shape_;
    std::optional<Level> level_;
    int tries_ = 0;
    int failures_ = 0;
    int leastMiss_ = unfit;
    std::optional<Generated> nearest_;
};

} // namespace

std::optional<Generated> variantOf(const Puzzle& model, const Outcome& solved,
                                   const VariantOptions& options) {
    return model.clues.empty() ? Imitation(model, solved, options).find()
                               : withOtherClues(model, options);
}

} // namespace caracole::generator
