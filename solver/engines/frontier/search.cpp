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
          leastLosses_(web_.size() + 1) {}

    /// Returns whether a wider sweep is possible.
    bool sweepWider() {
        const Encoding encoding(web_, context_);
        if (!encoding.fits()) {
            return false;
        }
        const int mostLoss = std::min(web_.size(), ceiling() - context_.best().value_or(0) - 1);
        const SweepResult found =
            sweepForLongest(web_, encoding, {mostLoss, width_, leastLosses_}, context_);
        if (found.moves) {
            offer(*found.moves);
        }
        if (found.leastLoss > mostLoss && !context_.best()) {
            context_.proveImpossible(
                phrase("Tour", "An exhaustive search finds no route that obeys the rules."));
        } else {
            proveAtMost(ceiling() - found.leastLoss, context_);
        }
        if (found.isCramped && !context_.isSettled()) {
            throw OverBudget();
        }
        leastLosses_ = found.leastLosses;
        web_ = web_.reversed();
        width_ *= 4;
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
        context_.offer(task_.rules.solutionAlong(task_.threaded(moves)));
    }

    const Task& task_;
    SearchContext& context_;
    Web web_;
    std::vector<Losses> leastLosses_;
    int width_ = 64;
};

} // namespace

void proveAtMost(int length, SearchContext& context) {
    const int bound = std::max(length, context.best().value_or(0));
    context.proveBound(
        bound, phrase("Tour", "An exhaustive search shows that no solution has more than %1.")
                   .arg(pluralPhrase("Tour", "%n square(s)").count(bound)));
}

void search(const SearchStart& position, const RouteRules& rules,
            const std::function<void()>& proveSimpleBounds, SearchContext& context) {
    const Task task{position.puzzle.board, rules, position.played.route()};
    if (task.board.squareCount() == 0) {
        context.proveImpossible(phrase("Tour", "The board has no square to visit."));
        return;
    }
    if (!task.beginning.empty() && task.beginning.back() == rules.last) {
        context.proveNoBetter(
            phrase("Game", "The route ends on %1.").arg(task.board.name(*rules.last)));
        return;
    }
    if (task.beginning.empty()) { // a route of one square has no link for a sweep to find
        context.consider({rules.last ? rules.last : task.board.findFirst(letter::empty), {}});
    }
    runMethod(method::ploughing, context, [&] { plough(task, context); });
    proveSimpleBounds();
    context.poll();
    std::optional<Sweeps> sweeps;
    Windows windows(task, context);
    // On a wide board a sweep proves nothing, and finds a long route only with much work.
    constexpr int narrowSide = 24;
    const bool isNarrow = std::min(task.board.rows(), task.board.columns()) <= narrowSide;
    Scheduler scheduler(context);
    scheduler.add({.method = method::windows},
                  [&](std::int64_t work) { return windows.improve(work); });
    scheduler.add({.method = method::sweeps,
                   .weight = isNarrow ? 8 : 1,
                   .delay = isNarrow ? 0 : 1000 * std::int64_t{task.board.area()}},
                  [&](std::int64_t /*work*/) {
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
