#include "solver/engines/frontier/search.h"

#include "solver/engines/frontier/longest.h"
#include "solver/engines/frontier/methods.h"
#include "solver/search/scheduler.h"

#include <algorithm>
#include <utility>

namespace caracole::frontier {
namespace {

/// Sweeps the whole board with ever more frontiers, until one sweep drops nothing that could beat
/// the best route. They go to and fro, since each tells the next the least that is lost ahead.
class Sweeps {
public:
    Sweeps(const Task& task, SearchContext& context)
        : task_(task), context_(context), web_(wholeWeb(task, context)),
          leastLosses_(web_.size() + 1, 0) {}

    /// Returns whether a wider sweep is possible.
    bool sweepWider() {
        const Layout layout(web_, context_);
        if (!layout.fits()) {
            return false;
        }
        const Findings found =
            sweepForLongest(web_, layout,
                            {std::min(web_.size(), ceiling() - context_.best().value_or(0) - 1),
                             width_, leastLosses_},
                            context_);
        if (found.moves) {
            offer(*found.moves);
        }
        prove(ceiling() - found.leastLoss);
        if (found.isCramped && !context_.isSettled()) {
            throw OverBudget();
        }
        leastLosses_ = found.leastLosses;
        web_ = web_.reversed();
        width_ *= getenv("G") ? atoi(getenv("G")) : 4;
        return true;
    }

private:
    /// The length of a route that leaves out no node.
    int ceiling() const {
        const int ends = task_.rules.mustClose ? 2 : 1;
        return web_.size() + std::max(0, static_cast<int>(task_.beginning.size()) - ends);
    }

    void offer(std::vector<Move> moves) {
        std::ranges::copy(Solution::along(task_.beginning).moves, std::back_inserter(moves));
        context_.offer(task_.solutionAlong(task_.threaded(moves)));
    }

    void prove(int bound) {
        if (bound <= 0) {
            context_.proveImpossible(
                phrase("Route", "An exhaustive search finds no route that obeys the rules."));
            return;
        }
        context_.proveBound(
            std::max(bound, context_.best().value_or(0)),
            phrase("Tour", "An exhaustive search shows that no solution has more than %1.")
                .arg(pluralPhrase("Tour", "%n square(s)").count(bound)));
    }

    const Task& task_;
    SearchContext& context_;
    Web web_;
    std::vector<int> leastLosses_;
    int width_ = 64;
};

} // namespace

void search(const SearchStart& position, const RouteRules& rules, SearchContext& context) {
    const Task task{position.puzzle.board, rules, position.played.route()};
    runMethod(method::ploughing, context, [&] { plough(task, context); });
    std::optional<Sweeps> sweeps;
    Windows windows(task, context);
    Scheduler scheduler(context);
    scheduler.add({.method = method::windows},
                  [&](std::int64_t work) { return windows.improve(work); });
    scheduler.add({.method = method::sweeps, .weight = 4}, [&](std::int64_t /*work*/) {
        return (sweeps ? *sweeps : sweeps.emplace(task, context)).sweepWider();
    });
    while (scheduler.hasMethodsLeft()) {
        scheduler.runNext();
        context.poll();
    }
    if (scheduler.wasStarved()) {
        throw OverBudget();
    }
}

} // namespace caracole::frontier
