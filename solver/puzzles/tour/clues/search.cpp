#include "solver/puzzles/tour/clues/search.h"

#include "solver/engines/frontier/search.h"
#include "solver/puzzles/registry.h"
#include "solver/puzzles/route_type.h"
#include "solver/puzzles/tour/clues/filler.h"
#include "solver/puzzles/tour/methods.h"
#include "solver/puzzles/tour/search.h"
#include "solver/search/scheduler.h"
#include "solver/search/solution_set.h"

#include <algorithm>
#include <set>
#include <utility>

// Each length is a question of its own. The greatest that is not refuted is the bound, and comes
// first, since most puzzles have a route that long. The least that would be a gain gives routes
// where they have not, and the engines for plain tours both lengthen those and lower the bound.

namespace caracole::tour::clues {
namespace {

class LengthSearch {
public:
    LengthSearch(const SearchStart& position, SearchContext& context)
        : position_(position), context_(context), task_(position, context) {}

    void run() {
        if (auto why = plainContradiction(task_)) {
            context_.proveImpossible(std::move(*why));
            return;
        }
        if (task_.leastLength() == 1) {
            context_.consider({task_.square(task_.givens().at(0)), {}});
        }
        Scheduler scheduler(context_);
        scheduler.add(
            {.method = method::relaxing, .weight = task_.rules().isUncrossed ? 6 : 1},
            [&](std::int64_t work) { return !boundBySimplerTour(position_, work, context_); });
        scheduler.add({.method = method::fillingUp, .weight = 1},
                      [&](std::int64_t work) { return fillUp(work); });
        scheduler.add({.method = method::fillingDown, .weight = 6},
                      [&](std::int64_t work) { return fillDown(work); });
        for (std::int64_t effort = 10'000 + 20 * task_.board().area(); scheduler.hasMethodsLeft();
             effort += effort / 2) {
            scheduler.runRound(effort, [&] { return context_.isSettled(); });
            context_.poll();
        }
    }

private:
    /// A search that is under way, and goes on where it left off.
    struct Filling {
        int length = 0;
        std::optional<Filler> filler;
    };

    int leastWanted() const {
        return std::max({2, task_.leastLength(), context_.best().value_or(0) + 1});
    }

    /// None is left to try once the puzzle is settled, when there may be no bound.
    int mostPossible() const {
        return context_.isSettled() ? 0 : context_.bound().value_or(task_.board().area());
    }

    /// Returns whether the length is settled, by a route or by a proof that there is none.
    bool settle(int length, Filling& filling, std::int64_t effort) {
        context_.poll(std::ssize(task_.givens()));
        if (refuted_.contains(length)) {
            return true;
        }
        if (filling.length != length) {
            const std::optional<Givens> givens = task_.withEnd(task_.givens(), length);
            if (!givens) {
                return true;
            }
            filling.length = 0;
            filling.filler.emplace(task_.reach(), *givens, length, context_);
            filling.length = length;
        }
        const Filler::Result result = filling.filler->search(effort, [&](auto route) {
            context_.offer(task_.rules().solutionAlong(route));
            return Filler::Reply::Enough;
        });
        if (result == Filler::Result::Exhausted) {
            refuted_.insert(length);
        }
        return result != Filler::Result::OutOfEffort;
    }

    /// The sets of steps take the squares times the length, in time and in memory.
    bool isAffordable(int length, std::int64_t effort) {
        return std::int64_t{length} * task_.reach().graph().size() / 64 <= effort;
    }

    bool fillDown(std::int64_t effort) {
        const std::int64_t end = context_.work() + effort;
        try {
            while (mostPossible() >= leastWanted() && context_.work() < end &&
                   isAffordable(mostPossible(), effort) &&
                   settle(mostPossible(), down_, end - context_.work())) {
                if (!context_.isSettled()) {
                    proveAtMost(mostPossible() - 1);
                }
            }
        } catch (const OverBudget&) {
            down_.filler.reset(); // it may be half changed, and a shorter route may yet fit
            return false;
        }
        if (!context_.isSettled() && mostPossible() < leastWanted()) {
            proveAtMost(0);
        }
        return true;
    }

    bool fillUp(std::int64_t effort) {
        const std::int64_t end = context_.work() + effort;
        if (context_.best() && !hasBestTail_) {
            lengthen(4 * effort);
        }
        int length = leastWanted();
        for (; length <= mostPossible() && context_.work() < end && isAffordable(length, effort) &&
               settle(length, up_, end - context_.work());
             length = std::max(length + 1, leastWanted())) {
            if (context_.best() == length) {
                lengthen(4 * effort);
            } else if (!task_.rules().mustClose && !task_.rules().last) {
                proveAtMost(length - 1); // a longer route would begin with one of this length
            }
            context_.poll();
        }
        if (length > mostPossible() && !context_.isSettled()) {
            proveAtMost(0);
        }
        return true;
    }

    /// What follows the last clue is a plain tour.
    void lengthen(std::int64_t effort) {
        const std::vector<Square> route = context_.bestSolution()->route();
        Puzzle plain = questionOf(position_.puzzle);
        plain.clues.clear();
        const auto kept = std::span(route).first(task_.givens().rbegin()->first + 1);
        if (!context_.isSettled()) {
            const Outcome tail = searchAside(plain, Solution::along(kept), effort, context_);
            if (tail.solution) {
                context_.offer(tail.solution);
            }
            hasBestTail_ = tail.isProved();
        }
    }

    void proveAtMost(int length) {
        if (length < task_.leastLength() && !context_.best()) {
            context_.proveImpossible(explainContradiction(task_, context_.work(), context_));
            return;
        }
        frontier::proveAtMost(length, context_);
    }

    const SearchStart& position_;
    SearchContext& context_;
    Task task_;
    Filling down_;
    Filling up_;
    std::set<int> refuted_;
    bool hasBestTail_ = false;
};

/// A lone clue 1 is only a first square, for which other engines are far faster.
std::optional<Puzzle> withFirstSquareForClue(const Puzzle& puzzle) {
    if (puzzle.clues.size() > 1 || puzzle.clues.begin()->second != 1) {
        return std::nullopt;
    }
    Puzzle plain = questionOf(puzzle);
    plain.clues.clear();
    plain.board.set(puzzle.clues.begin()->first, menOf(puzzle).firstMover().symbol);
    return plain;
}

} // namespace

void search(const SearchStart& position, SearchContext& context) {
    if (const std::optional<Puzzle> plain = withFirstSquareForClue(position.puzzle)) {
        const Solution played{position.puzzle.clues.begin()->first, position.played.moves};
        context.consider(played);
        typeOf(*plain).search({*plain, played,
                               position.played.first ? position.board : plain->board,
                               std::max(position.length, 1)},
                              context);
        return;
    }
    LengthSearch(position, context).run();
}

void count(const SearchStart& start, int length, Harvest& harvest, SearchContext& context) {
    Task task(start, context);
    if (length == 1) {
        harvest.routes = {{task.square(task.givens().at(0))}};
        harvest.total = 1;
        return;
    }
    if (const std::optional<Puzzle> plain = withFirstSquareForClue(start.puzzle);
        plain && !task.rules().mustClose) {
        const PuzzleType::Counter countPlain = typeOf(*plain).counter(*plain);
        const Solution first{start.puzzle.clues.begin()->first, {}};
        try {
            countPlain({*plain, first, plain->board}, length, harvest, context);
        } catch (const OverBudget&) {
            // Listing them gives at least a lower bound.
        }
        if (harvest.total) {
            return;
        }
    }
    // The routes are later made into a tree, which takes several times their own room.
    const std::size_t bytesEach = 100 + std::size_t{80} * length;
    MemoryLease lease(context.memory());
    const auto take = [&](std::span<const Square> route) {
        lease.resize(bytesEach * (harvest.routes.size() + 1));
        if (!harvest.routes.insert(task.rules().solutionAlong(route).route()).second) {
            return Filler::Reply::Known;
        }
        return harvest.enough && std::ssize(harvest.routes) >= *harvest.enough
                   ? Filler::Reply::Enough
                   : Filler::Reply::New;
    };
    Filler filler(task.reach(), task.withEnd(task.givens(), length).value(), length, context);
    if (filler.search(std::numeric_limits<std::int64_t>::max() / 2, take) ==
        Filler::Result::Exhausted) {
        harvest.total = harvest.routes.size();
    }
}

} // namespace caracole::tour::clues
