// A cycle is a cover with as many edges as nodes, so the largest cover bounds the longest cycle.
// With sides, a cover is a flow from one side to the other, and it is largest once no alternating
// path joins two nodes with room.

#include "solver/puzzles/tour/cycle/flow.h"

#include "solver/puzzles/tour/cycle/greedy.h"
#include "solver/puzzles/tour/cycle/push_relabel.h"

namespace caracole::tour {
namespace {

using NodesBySide = std::array<Vector<int>, 2>;

/// From the side with less room, the goals are many and the failures soon found.
int scarcerSide(const NodesBySide& roomy) {
    return roomy[0].size() <= roomy[1].size() ? 0 : 1;
}

void augmentFully(Vector<int>& sources, Alternator& alternator) {
    while (true) {
        alternator.restartFrom(sources);
        const int goal = alternator.findGoal(anyNode, noNode);
        if (goal == none) {
            return;
        }
        alternator.flipPathTo(goal);
        std::erase_if(sources, [&](int node) { return alternator.cover().degree(node) == 2; });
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

void fillQuickly(Cover& cover, SearchContext& context) {
    cover.obeyChoices();
    fillGreedily(cover, context);
    if (cover.graph().hasSides()) {
        pushAndRelabel(cover, context);
    }
}

bool maximise(Alternator& alternator) {
    const Cover& cover = alternator.cover();
    NodesBySide roomy{cover.nodesWithRoom(0), cover.nodesWithRoom(1)};
    if (!cover.graph().hasSides()) {
        constexpr int reach = 4096;
        for (const int node : roomy[0]) {
            fillUp(node, alternator, anyNode, noNode, reach);
        }
        return true;
    }
    augmentFully(roomy[scarcerSide(roomy)], alternator);

    // Taking an edge from an optional node keeps the size, and every other node's degree.
    const auto isOptional = [&](int node) { return !cover.isRequired(node); };
    const auto isServed = [&](int node) {
        return isOptional(node) ||
               fillUp(node, alternator, noNode, isOptional, Alternator::anyDistance);
    };
    return std::ranges::all_of(roomy[0], isServed) && std::ranges::all_of(roomy[1], isServed);
}

int largestCoverSize(const Graph& graph, SearchContext& context) {
    const Choices nothingDecided(graph, 0, context);
    Cover cover(graph, nothingDecided, context);
    Random random(0);
    Alternator alternator(cover, random, context);
    fillQuickly(cover, context);
    maximise(alternator);
    return cover.size();
}

Vector<int> crowdedNodes(Alternator& alternator, SearchContext& context) {
    const Cover& cover = alternator.cover();
    const NodesBySide roomy{cover.nodesWithRoom(0), cover.nodesWithRoom(1)};
    // A surplus of one side is told by the colours; what is news lies on the other.
    alternator.restartFrom(roomy[scarcerSide(roomy)]);
    alternator.findGoal(noNode, noNode);
    return {alternator.reached().begin(), alternator.reached().end(), context.memory()};
}

} // namespace caracole::tour
