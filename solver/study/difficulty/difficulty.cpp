#include "solver/study/difficulty/difficulty.h"

#include "solver/puzzles/registry.h"
#include "solver/search/random.h"
#include "solver/study/counting/count.h"
#include "solver/study/difficulty/novice.h"

#include <algorithm>
#include <limits>

namespace caracole {
namespace {

constexpr int mostSquaresToMeasure = 900;
constexpr int mostMovesToMeasure = 400;
constexpr std::int64_t mostWorkToCount = 2'000'000;

/// The novice's walks along the best routes.
class Trial {
public:
    Trial(const Puzzle& puzzle, const SolutionSet& best)
        : best_(best), novice_(puzzle), start_(typeOf(puzzle).newGame(puzzle)) {}

    /// The slips of one walk, in hundredths: the chances of a slip, added up over its steps.
    int walk() {
        const std::unique_ptr<Game> game = start_->clone();
        if (const std::optional<Square> first = best_.first();
            first && !game->men().walkerOn(game->board())) {
            game->startOn(*first);
        }
        lastMove_.reset();
        int slips = 0;
        for (int node = best_.root(); node != SolutionSet::finish;) {
            const std::span<const SolutionSet::Edge> edges = best_.edges(node);
            const SolutionSet::Edge* taken = &random_.pick(edges);
            std::vector<Move> good;
            for (const SolutionSet::Edge& edge : edges) {
                good.push_back(best_.moves(edge).front());
            }
            if (const Move start = best_.moves(*taken).front(); start.from == start.to) {
                game->startOn(start.to);
            } else {
                const Move chosen = choose(*game, good, slips);
                taken = &edges[std::ranges::find(good, chosen) - good.begin()];
                game->make(chosen);
            }
            for (const Move move : best_.moves(*taken).subspan(1)) {
                game->make(choose(*game, {move}, slips));
            }
            node = taken->target;
        }
        return slips;
    }

    std::int64_t work() const { return work_; }

private:
    /// One of the good moves, and if it can be, one that the novice would have tried.
    Move choose(Game& game, const std::vector<Move>& good, int& slips) {
        std::vector<Move> liked = novice_.favourites(game, lastMove_);
        const std::size_t likedCount = liked.size();
        const std::size_t wrongCount =
            std::erase_if(liked, [&](Move move) { return std::ranges::count(good, move) == 0; });
        slips += static_cast<int>(100 * wrongCount / likedCount);
        work_ += game.board().area();
        lastMove_ = random_.pick(liked.empty() ? good : liked);
        return *lastMove_;
    }

    const SolutionSet& best_;
    Novice novice_;
    std::unique_ptr<const Game> start_;
    Random random_{1};
    std::optional<Move> lastMove_;
    std::int64_t work_ = 0;
};

} // namespace

Message levelName(Level level) {
    switch (level) {
    case Level::Easy:
        return phrase("Difficulty", "Easy");
    case Level::Medium:
        return phrase("Difficulty", "Medium");
    case Level::Hard:
        break;
    }
    return phrase("Difficulty", "Hard");
}

Level Difficulty::level() const {
    if (slips <= mostForEasy) {
        return Level::Easy;
    }
    return slips <= mostForMedium ? Level::Medium : Level::Hard;
}

int Difficulty::distanceTo(Level level) const {
    switch (level) {
    case Level::Easy:
        return std::max(0, slips - mostForEasy);
    case Level::Medium:
        return std::max({0, mostForEasy + 1 - slips, slips - mostForMedium});
    case Level::Hard:
        break;
    }
    return std::max(0, mostForMedium + 1 - slips);
}

std::optional<Difficulty> measureDifficulty(const Puzzle& puzzle, const Outcome& solved,
                                            const std::atomic<bool>* stop) {
    if (solved.status() != Status::Optimal || puzzle.board.area() > mostSquaresToMeasure ||
        solved.solution->moves.size() > mostMovesToMeasure) {
        return std::nullopt;
    }
    if (solved.solution->moves.empty()) {
        return Difficulty();
    }
    const Limits limits{std::numeric_limits<double>::infinity(), 256 * mebibyte, mostWorkToCount};
    const Count count =
        countSolutions(puzzle, solved, {.limits = limits, .stop = stop, .isStepByStep = true});
    // A long walk evens out its own luck.
    constexpr int stepsInAll = 400;
    const int walks = std::clamp<int>(stepsInAll / solved.solution->moves.size(), 1, 48);
    Trial trial(puzzle, count.solutions);
    int slips = 0;
    for (int walk = 0; walk < walks; ++walk) {
        slips += trial.walk();
    }
    return Difficulty{slips / walks, count.work + trial.work()};
}

} // namespace caracole
