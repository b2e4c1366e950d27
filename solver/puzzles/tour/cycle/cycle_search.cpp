#include "solver/puzzles/tour/cycle/cycle_search.h"

#include "solver/puzzles/tour/cycle/branching.h"
#include "solver/puzzles/tour/cycle/cutting.h"
#include "solver/puzzles/tour/cycle/flow.h"
#include "solver/puzzles/tour/cycle/regions.h"
#include "solver/puzzles/tour/cycle/weaver.h"
#include "solver/puzzles/tour/methods.h"
#include "solver/search/scheduler.h"

namespace caracole::tour {

CycleSearch::CycleSearch(const CycleProblem& problem, CycleRecord& record, Random& random,
                         SearchContext& context)
    : problem_(problem), record_(record), random_(random), context_(context),
      choices_(problem.graph, record.best + 1, context), cover_(problem.graph, choices_, context),
      alternator_(cover_, random, context), isPossible_(choices_.begin(problem)) {
    if (isPossible_) {
        fillQuickly(cover_, context);
        isPossible_ = maximise(alternator_);
    }
    if (!isPossible_) {
        record.limitTo(0);
    } else if (problem.graph.hasSides()) {
        record.limitTo(problem.roundDown(cover_.size()));
    }
}

Vector<int> CycleSearch::crowdedNodes() {
    return isPossible_ && problem_.graph.hasSides() ? tour::crowdedNodes(alternator_, context_)
                                                    : Vector<int>(context_.memory());
}

void CycleSearch::search(int level) {
    constexpr int highestLevel = 30;
    const std::int64_t size = problem_.graph.size();
    const std::int64_t effort = (50 * (size + 100)) << std::min(level, highestLevel);

    Scheduler scheduler(context_);
    if (problem_.graph.hasSides()) {
        // The first step of `branchAndBound`, taken early lest weaving aim too high.
        scheduler.add({.method = method::branching}, [&](std::int64_t /*work*/) {
            for (const int side : {0, 1}) {
                record_.limitTo(problem_.roundDown(Regions(side, alternator_, context_).bound()));
            }
            return false;
        });
    }
    scheduler.add({.method = method::weaving, .weight = 1}, [&](std::int64_t work) {
        weave(problem_, alternator_, random_, work, record_, context_);
        return false;
    });
    scheduler.add({.method = method::branching, .weight = 4}, [&](std::int64_t work) {
        branchAndBound(problem_, random_, work, record_, context_);
        return false;
    });
    // A linear program takes about the square of its size before it says anything.
    if (level >= 2 && 4 * effort >= size * size) {
        scheduler.add({.method = method::cutting, .weight = 2}, [&](std::int64_t work) {
            branchAndCut(problem_, work, record_, context_);
            return false;
        });
    }
    scheduler.runRound(effort, [&] { return record_.isSettled(); });
}

} // namespace caracole::tour
