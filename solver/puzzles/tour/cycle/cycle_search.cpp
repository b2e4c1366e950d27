#include "solver/puzzles/tour/cycle/cycle_search.h"

#include "solver/engines/circuit/cheapest_cycle.h"
#include "solver/puzzles/tour/cycle/choices.h"
#include "solver/puzzles/tour/cycle/flow.h"
#include "solver/puzzles/tour/cycle/parity_bound.h"
#include "solver/puzzles/tour/cycle/problem.h"
#include "solver/puzzles/tour/methods.h"
#include "solver/search/scheduler.h"

namespace caracole::tour {
namespace {

// The branch and cut seeks the cheapest cycle, so here a cycle costs the nodes that it leaves out.

class LeftOutNodes final : public circuit::Client {
public:
    LeftOutNodes(const CycleProblem& problem, CycleRecord& record)
        : problem_(problem), record_(record) {}

    int best() const override { return size() - problem_.roundDown(record_.best); }
    int bound() const override { return size() - problem_.roundDown(record_.bound); }
    int step() const override { return problem_.stride(); }
    void takeCycle(std::span<const int> nodes) override { record_.offer(nodes); }
    void takeBound(int bound) override { record_.limitTo(problem_.roundDown(size() - bound)); }

private:
    int size() const { return problem_.graph.size(); }

    const CycleProblem& problem_;
    CycleRecord& record_;
};

/// Hands the problem to the shared branch and cut, for about `effort` work.
void branchAndCut(const CycleProblem& problem, std::int64_t effort, CycleRecord& record,
                  SearchContext& context) {
    const Graph& graph = problem.graph;
    Choices choices(graph, record.best + 1, context);
    if (!choices.begin(problem)) {
        record.limitTo(0);
        return;
    }
    const MemoryLease lease(context.memory(),
                            sizeof(circuit::Edge) * (graph.size() + graph.edgeCount()));
    circuit::Graph costed{graph.size()};
    costed.edges.reserve(graph.size() + graph.edgeCount());
    for (int node = 0; node < graph.size(); ++node) {
        if (choices.node(node) != State::In) {
            costed.edges.push_back({node, node, 1});
        }
    }
    for (int edge = 0; edge < graph.edgeCount(); ++edge) {
        if (const State state = choices.edge(edge); state != State::Out) {
            costed.edges.push_back(
                {graph.ends(edge).one, graph.ends(edge).other, 0, state == State::In});
        }
    }
    LeftOutNodes client(problem, record);
    circuit::findCheapestCycle(costed, client, context, effort);
}

} // namespace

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
                record_.limitTo(
                    problem_.roundDown(ParityBound(side, alternator_, context_).length()));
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
