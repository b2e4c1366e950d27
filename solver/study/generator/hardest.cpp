// Each thread does two things by turns. It climbs from placement to placement, which finds long
// ones early however many there are. And where they are few enough, it takes the next of them all
// in order, which in the end proves that none is longer.
#include "solver/study/generator/hardest.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/search/threads.h"
#include "solver/study/generator/placements.h"

#include <chrono>
#include <deque>
#include <map>
#include <mutex>

namespace caracole::generator {

class PlacementSearch::Work {
public:
    Work(const Puzzle& puzzle, Limits limits, std::uint64_t seed)
        : placements_(puzzle), objective_(typeOf(puzzle).description().objective), limits_(limits),
          threadCount_(affordableThreads(limits)), seeds_(seed) {
        constexpr double mostToGoThrough = 1e9;
        if (placements_.count() <= mostToGoThrough) {
            next_ = placements_.given();
            std::ranges::sort(*next_);
            passed_ = 0;
        }
        climbers_.push_back({Random(seeds_.next()), placements_.given()});
    }

    void run(const std::atomic<bool>& stop) {
        began_ = std::chrono::steady_clock::now();
        repeatOnThreads(threadCount_, stop, [&] { return secondsLeft() > 0 && takeTurn(stop); });
    }

    Ranking latest() const {
        const std::scoped_lock lock(mutex_);
        Ranking ranking{.tried = tried_, .unproved = std::ssize(doubts_) + lostDoubts_};
        for (const auto& [rank, found] : best_) {
            ranking.best.push_back(found);
        }
        if (passed_) {
            ranking.shareDone = std::min(1.0, static_cast<double>(*passed_) / placements_.count());
        }
        ranking.hasTriedAll = passed_ && !next_ && inHand_ == 0 && ranking.unproved == 0;
        return ranking;
    }

private:
    using Placement = Placements::Placement;

    /// A placement that must be settled, and the work that it gets next.
    struct Question {
        Placement placement;
        std::int64_t work;
    };
    struct Climber {
        Random random;
        Placement placement;
        int length = -1;
        int stepsInVain = 0;
    };
    /// What is known of an optimum, as far as the ranking cares.
    struct Rating {
        /// -1 where there is no solution, or none is known.
        int length = -1;
        bool isSettled = true;
        std::int64_t work = 0;
    };

    double secondsLeft() const {
        return limits_.seconds -
               std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    }

    /// Returns false once nothing is left to do.
    bool takeTurn(const std::atomic<bool>& stop) {
        std::unique_lock lock(mutex_);
        if (passed_ && !next_ && doubts_.empty()) {
            return false;
        }
        // Climbing gets a share that shrinks as the end of the list comes into sight.
        const bool climbs =
            !passed_ ||
            (next_ && workOfClimbing_ * (1 + 20 * *passed_ / placements_.count()) <= workInOrder_);
        if (climbs) {
            climb(lock, stop);
        } else if (const std::optional<Question> question = nextQuestion()) {
            settle(*question, lock, stop);
        }
        return true;
    }

    /// Unset where a stretch of the list has had only placements that are like earlier ones.
    std::optional<Question> nextQuestion() {
        constexpr int longestStretch = 64;
        if (!next_) {
            Question doubt = std::move(doubts_.front());
            doubts_.pop_front();
            return doubt;
        }
        for (int looked = 0; looked < longestStretch && next_; ++looked, ++*passed_) {
            Placement placement = *next_;
            if (!std::next_permutation(next_->begin(), next_->end())) {
                next_.reset();
            }
            if (placements_.standardOf(placement) == placement) {
                ++*passed_;
                return Question{std::move(placement), usualWork_};
            }
        }
        return std::nullopt;
    }

    void settle(Question question, std::unique_lock<std::mutex>& lock,
                const std::atomic<bool>& stop) {
        constexpr std::size_t mostDoubtsKept = 20'000'000; // in letters
        constexpr std::int64_t mostWork = std::int64_t{1} << 40;
        ++inHand_;
        const Rating rating = rate(question, lengthToBeat(), lock, stop);
        --inHand_;
        workInOrder_ += static_cast<double>(rating.work);
        if (rating.isSettled) {
            return;
        }
        const bool wasCutShort = stop || secondsLeft() <= 0;
        if (doubts_.size() * question.placement.size() > mostDoubtsKept ||
            question.work > mostWork) {
            ++lostDoubts_;
        } else {
            doubts_.push_back(
                {std::move(question.placement), question.work * (wasCutShort ? 1 : 8)});
        }
    }

    /// One step of a climber that no other thread has: it keeps any change that is no worse, now
    /// and then a worse one, and starts afresh when it gets nowhere.
    void climb(std::unique_lock<std::mutex>& lock, const std::atomic<bool>& stop) {
        constexpr int percentDownhill = 4;
        Climber climber{Random(seeds_.next()), placements_.given()};
        if (!climbers_.empty()) {
            climber = std::move(climbers_.back());
            climbers_.pop_back();
        }
        Placement changed = climber.placement;
        const bool startsAfresh = climber.stepsInVain > 100 + 10 * std::ssize(changed) ||
                                  (climber.length < 0 && tried_ > 0);
        if (startsAfresh) {
            climber.random.shuffle(changed);
        } else if (climber.length >= 0) {
            do {
                placements_.change(changed, climber.random);
            } while (climber.random.percent(30));
        }
        const int atLeast =
            startsAfresh || climber.random.percent(percentDownhill) ? 0 : climber.length;
        const Rating rating = rate({placements_.standardOf(changed), usualWork_},
                                   std::min(atLeast, lengthToBeat()), lock, stop);
        workOfClimbing_ += static_cast<double>(rating.work);
        climber.stepsInVain =
            startsAfresh || rating.length > climber.length ? 0 : climber.stepsInVain + 1;
        if (startsAfresh || rating.length >= atLeast) {
            climber.placement = std::move(changed);
            climber.length = rating.length;
        }
        climbers_.push_back(std::move(climber));
    }

    /// A shorter one has no place in the ranking.
    int lengthToBeat() const {
        return best_.size() < Ranking::places ? 0 : -best_.rbegin()->first.first;
    }

    /// Solves with the lock let go, and only until the optimum is known to be below `atLeast`.
    Rating rate(const Question& question, int atLeast, std::unique_lock<std::mutex>& lock,
                const std::atomic<bool>& stop) {
        constexpr std::int64_t overhead = 500;
        const Limits limits{secondsLeft(), limits_.bytes / threadCount_, question.work};
        const auto isBelow = [&](const Verdict& known) { return ceilingOf(known) < atLeast; };
        lock.unlock();
        Puzzle puzzle = placements_.puzzleOf(question.placement);
        const Outcome outcome =
            typeOf(puzzle).problems(puzzle).empty()
                ? solve(puzzle,
                        {.limits = limits, .observer = {.stop = &stop, .isEnough = isBelow}})
                : Outcome{{.isImpossible = true}};
        lock.lock();
        ++tried_;
        const bool isOptimal = outcome.status() == Status::Optimal;
        const Rating rating{isOptimal ? *outcome.length : -1,
                            outcome.isProved() || isBelow(outcome), outcome.work + overhead};
        if (isOptimal && *outcome.length > 0) {
            best_.try_emplace({-*outcome.length, question.placement},
                              Generated{std::move(puzzle), outcome});
            if (best_.size() > Ranking::places) {
                best_.erase(std::prev(best_.end()));
            }
        }
        // Where most placements need more work than they get, each gets more.
        unsettledRun_ = outcome.ending == Ending::WorkLimit ? unsettledRun_ + 1
                                                            : std::max(0, unsettledRun_ - 1);
        if (unsettledRun_ > 4) {
            unsettledRun_ = 0;
            usualWork_ = std::max(usualWork_, 2 * std::min(question.work, usualWork_));
        }
        return rating;
    }

    /// The optimum is no larger.
    int ceilingOf(const Verdict& known) const {
        return (objective_ == Objective::Fewest ? known.length : known.bound)
            .value_or(std::numeric_limits<int>::max());
    }

    const Placements placements_;
    const Objective objective_;
    const Limits limits_;
    const int threadCount_;
    std::chrono::steady_clock::time_point began_;

    mutable std::mutex mutex_;
    Random seeds_;
    /// By the negated length and the placement, so that every run that tries all has the same.
    std::map<std::pair<int, Placement>, Generated> best_;
    std::int64_t tried_ = 0;
    std::int64_t usualWork_ = 200'000;
    int unsettledRun_ = 0;
    std::vector<Climber> climbers_;
    double workOfClimbing_ = 0;
    double workInOrder_ = 0;
    /// The list: how many are passed, unless it is too long to begin, and the next until its end.
    std::optional<std::int64_t> passed_;
    std::optional<Placement> next_;
    int inHand_ = 0;
    std::deque<Question> doubts_;
    std::int64_t lostDoubts_ = 0;
};

std::optional<Message> PlacementSearch::whyPointless(const Puzzle& puzzle) {
    const PuzzleType& type = typeOf(puzzle);
    const auto things = puzzle.board.count(type.men(puzzle).symbols()) + std::ssize(puzzle.marks);
    if (const std::vector<Message> problems = type.problems(puzzle); !problems.empty()) {
        return problems.front();
    }
    if (things == 0) {
        return phrase("Hardest", "There is nothing to place. Paint the pieces, or a first square, "
                                 "anywhere on the shape.");
    }
    if (type.traits(puzzle).hasOneLength) {
        return phrase("Hardest",
                      "Every solution of this puzzle is equally long, wherever the pieces stand.");
    }
    if (puzzle.board.area() > mostSquares) {
        return phrase("Hardest",
                      "This board is too large to search. The limit is %1 squares, holes included.")
            .arg(mostSquares);
    }
    if (things > puzzle.board.squareCount()) {
        return phrase("Hardest", "The shape has too few squares to place everything apart.");
    }
    return std::nullopt;
}

PlacementSearch::PlacementSearch(const Puzzle& puzzle, Limits limits, std::uint64_t seed)
    : work_(std::make_unique<Work>(puzzle, limits, seed)) {}

PlacementSearch::~PlacementSearch() = default;

void PlacementSearch::run(const std::atomic<bool>& stop) {
    work_->run(stop);
}

Ranking PlacementSearch::latest() const {
    return work_->latest();
}

Message progressText(const Ranking& ranking) {
    if (ranking.hasTriedAll) {
        return ranking.best.empty()
                   ? phrase("Hardest", "Every placement was tried, and each is impossible or "
                                       "solved from the start.")
                   : phrase("Hardest", "Every placement was tried, so none has a larger optimum.");
    }
    Message text =
        ranking.shareDone
            ? phrase("Hardest", "%1% of all placements tried, so there may be a harder one.")
                  .arg(std::min(99, static_cast<int>(*ranking.shareDone * 100)))
            : phrase("Hardest", "%1 tries so far. The placements are too many to try them all, so "
                                "there may be a harder one.")
                  .arg(ranking.tried);
    return ranking.unproved == 0
               ? text
               : followedBy(std::move(text),
                            phrase("Hardest", "Still without a proof: %1.").arg(ranking.unproved));
}

} // namespace caracole::generator
