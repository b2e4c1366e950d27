// The branch and cut seeks the cheapest cycle, so here a cycle costs the nodes that it leaves out.

#include "solver/puzzles/tour/cycle/cutting.h"

#include "solver/engines/circuit/cheapest_cycle.h"
#include "solver/puzzles/tour/cycle/choices.h"

namespace caracole::tour {
namespace {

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

} // namespace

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

} // namespace caracole::tour
