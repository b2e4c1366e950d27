// A cycle is a cover with as many edges as nodes, so the largest cover bounds the longest cycle.
// With sides, a cover is a flow from one side to the other, and it is largest once no alternating
// path joins two nodes with room. Each phase grows a tree from every such node of one side.

#include "solver/puzzles/tour/cycle/flow.h"

namespace caracole::tour {
namespace {

using NodesBySide = std::array<Vector<int>, 2>;

NodesBySide nodesWithRoom(const Cover& cover, SearchContext& context) {
    NodesBySide nodes{Vector<int>(context.memory()), Vector<int>(context.memory())};
    context.poll(cover.graph().size() / 8);
    for (int node = 0; node < cover.graph().size(); ++node) {
        if (cover.degree(node) < 2 && cover.choices().node(node) != State::Out) {
            nodes[cover.graph().side(node)].push_back(node);
        }
    }
    return nodes;
}

void plantAt(std::span<const int> sources, Alternator& alternator) {
    alternator.clear();
    for (const int node : sources) {
        alternator.addSource(node);
    }
}

void augmentInPhases(NodesBySide& roomy, Alternator& alternator) {
    const Cover& cover = alternator.cover();
    // From the side with less room, the goals are many and the failures soon found.
    Vector<int>& sources = roomy[roomy[0].size() <= roomy[1].size() ? 0 : 1];
    for (int before = none; cover.size() > before;) {
        before = cover.size();
        plantAt(sources, alternator);
        for (int goal = alternator.findGoal(anyNode, noNode); goal != none;
             goal = alternator.findGoal(anyNode, noNode)) {
            alternator.flipPathTo(goal);
        }
        std::erase_if(sources, [&](int node) { return cover.degree(node) == 2; });
    }
}

/// Adds edges at one node for as long as paths to such goals are found.
template <typename MayGain, typename MayLose>
bool fillUp(int node, Alternator& alternator, MayGain mayGain, MayLose mayLose, int reach) {
    while (alternator.cover().degree(node) < 2) {
        alternator.restartFrom(node);
        const int goal = alternator.findGoal(mayGain, mayLose, reach);
        if (goal == none) {
            return false;
        }
        alternator.flipPathTo(goal);
    }
    return true;
}

} // namespace

void fillGreedily(Cover& cover, SearchContext& context) {
    cover.obeyChoices();
    const Graph& graph = cover.graph();
    for (int edge = 0; edge < graph.edgeCount(); ++edge) {
        context.poll();
        const auto [one, other] = graph.ends(edge);
        if (cover.degree(one) < 2 && cover.degree(other) < 2 && cover.isFree(edge)) {
            cover.flip(edge);
        }
    }
}

bool maximise(Alternator& alternator, SearchContext& context) {
    const Cover& cover = alternator.cover();
    NodesBySide roomy = nodesWithRoom(cover, context);
    if (!cover.graph().hasSides()) {
        constexpr int reach = 4096;
        for (const int node : roomy[0]) {
            fillUp(node, alternator, anyNode, noNode, reach);
        }
        return true;
    }
    augmentInPhases(roomy, alternator);

    // Taking an edge from an optional node keeps the size, and every other node's degree.
    const auto isOptional = [&](int node) { return !cover.isRequired(node); };
    const auto isServed = [&](int node) {
        return isOptional(node) ||
               fillUp(node, alternator, noNode, isOptional, Alternator::anyDistance);
    };
    return std::ranges::all_of(roomy[0], isServed) && std::ranges::all_of(roomy[1], isServed);
}

Vector<int> crowdedNodes(Alternator& alternator, SearchContext& context) {
    const NodesBySide roomy = nodesWithRoom(alternator.cover(), context);
    // A surplus of one side is told by the colours; what is news lies on the other.
    plantAt(roomy[roomy[0].size() <= roomy[1].size() ? 0 : 1], alternator);
    alternator.findGoal(noNode, noNode);
    return {alternator.reached().begin(), alternator.reached().end(), context.memory()};
}

} // namespace caracole::tour
