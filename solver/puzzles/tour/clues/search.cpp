#include "solver/puzzles/tour/clues/search.h"

#include "solver/puzzles/route_type.h"
#include "solver/puzzles/tour/clues/filler.h"
#include "solver/puzzles/tour/methods.h"
#include "solver/puzzles/tour/terrain.h"
#include "solver/search/scheduler.h"

#include "solver/puzzles/tour/search.h"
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
        scheduler.add({.method = method::relaxing, .weight = 1}, [&](std::int64_t work) {
            return !boundByPlainTour(position_, work, context_);
        });
        scheduler.add({.method = method::fillingDown, .weight = 6},
                      [&](std::int64_t work) { return fillDown(work); });
        scheduler.add({.method = method::fillingUp, .weight = 1},
                      [&](std::int64_t work) { return fillUp(work); });
        for (std::int64_t effort = 10'000 + 20 * task_.board().area(); scheduler.hasMethodsLeft();
             effort += effort / 2) {
            scheduler.runRound(effort, [&] { return context_.isSettled(); });
            context_.poll();
        }
    }

private:
    /// A search that is under way, and goes on where it left off.
    struct Attempt {
        int length = 0;
        std::optional<Filler> filler;
    };

    int leastWanted() const {
        return std::max({2, task_.leastLength(), context_.best().value_or(0) + 1});
    }

    /// Returns whether the length is settled, by a route or by a proof that there is none.
    bool settle(int length, Attempt& attempt, std::int64_t effort) {
        context_.poll(std::ssize(task_.givens()));
        if (refuted_.contains(length)) {
            return true;
        }
        if (attempt.length != length) {
            const std::optional<Givens> givens = task_.withEnd(task_.givens(), length);
            if (!givens) {
                return true;
            }
            attempt.length = 0;
            attempt.filler.emplace(task_.reach(), *givens, length, context_);
            attempt.length = length;
        }
        const Filler::Result result = attempt.filler->search(effort, [&](auto route) {
            context_.offer(task_.rules().solutionAlong(route));
            return Filler::Reply::Enough;
        });
        if (result == Filler::Result::Exhausted) {
            refuted_.insert(length);
        }
        return result != Filler::Result::OutOfEffort;
    }

    bool fillDown(std::int64_t effort) {
        const std::int64_t end = context_.work() + effort;
        try {
            while (*context_.bound() >= leastWanted() && context_.work() < end &&
                   settle(*context_.bound(), down_, end - context_.work())) {
                if (!context_.isSettled()) {
                    proveAtMost(*context_.bound() - 1);
                }
            }
        } catch (const OverBudget&) {
            // The sets of steps grow with the length, so a shorter route may yet fit.
        }
        if (!context_.isSettled() && *context_.bound() < leastWanted()) {
            proveAtMost(0);
        }
        return true;
    }

    bool fillUp(std::int64_t effort) {
        const std::int64_t end = context_.work() + effort;
        int length = leastWanted();
        for (; length <= *context_.bound() && context_.work() < end &&
               settle(length, up_, end - context_.work());
             length = std::max(length + 1, leastWanted())) {
            if (context_.best() == length) {
                lengthen(effort);
            } else if (!task_.rules().mustClose && !task_.rules().last) {
                proveAtMost(length - 1); // a longer route would begin with one of this length
            }
            context_.poll();
        }
        if (length > *context_.bound() && !context_.isSettled()) {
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
        }
    }

    void proveAtMost(int length) {
        if (length < task_.leastLength() && !context_.best()) {
            context_.proveImpossible(explainContradiction(task_, context_.work(), context_));
            return;
        }
        const int bound = std::max(length, context_.best().value_or(0));
        context_.proveBound(
            bound, phrase("Tour", "An exhaustive search shows that no solution has more than %1.")
                       .arg(pluralPhrase("Tour", "%n square(s)").count(bound)));
    }

    const SearchStart& position_;
    SearchContext& context_;
    Task task_;
    Attempt down_;
    Attempt up_;
    std::set<int> refuted_;
};

} // namespace

void search(const SearchStart& position, SearchContext& context) {
    LengthSearch(position, context).run();
}

void count(const SearchStart& start, int length, Harvest& harvest, SearchContext& context) {
    Task task(start, context);
    if (length == 1) {
        harvest.routes = {{task.square(task.givens().at(0))}};
        harvest.total = 1;
        return;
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
