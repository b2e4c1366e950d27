// A cycle is a cover with as many edges as nodes, so the largest cover bounds the longest cycle.
// With sides, a cover is a flow from one side to the other, and it is largest once no alternating
// path joins two nodes with room.

#include "solver/puzzles/tour/cycle/flow.h"

#include "solver/puzzles/tour/cycle/cover.h"
#include "solver/puzzles/tour/methods.h"
#include "solver/search/scheduler.h"

#include <optional>

namespace caracole::tour {
namespace {

// The rule of Karp and Sipser (1981): a node with no more candidates than it needs may take them
// all at no loss. Only when there is no such node does the next one in order take any edge.

class GreedyFill {
public:
    GreedyFill(Cover& cover, SearchContext& context)
        : cover_(cover), graph_(cover.graph()), context_(context),
          spare_(graph_.size(), context.memory()), urgent_(context.memory()) {
        for (int node = 0; node < graph_.size(); ++node) {
            context.poll(graph_.degree(node));
            const auto candidates =
                std::ranges::count_if(graph_.arcs(node), [&](Arc arc) { return isCandidate(arc); });
            spare_[node] = static_cast<int>(candidates) + cover.degree(node) - 2;
            if (spare_[node] <= 0) {
                urgent_.push_back(node);
            }
        }
    }

    void run() {
        for (int next = 0; next < graph_.size();) {
            if (urgent_.empty()) {
                next += takeOneEdge(next) ? 0 : 1;
            } else if (const int node = urgent_.back(); !takeOneEdge(node)) {
                urgent_.pop_back();
            }
        }
    }

private:
    bool isCandidate(Arc arc) const {
        return cover_.degree(arc.to) < 2 && !cover_.has(arc.edge) && cover_.isFree(arc.edge);
    }

    bool takeOneEdge(int node) {
        context_.poll();
        if (cover_.degree(node) == 2) {
            return false;
        }
        std::optional<Arc> best;
        for (const Arc arc : graph_.arcs(node)) {
            if (isCandidate(arc) && (!best || spare_[arc.to] < spare_[best->to])) {
                best = arc;
            }
        }
        if (best) {
            cover_.flip(best->edge);
            withdrawIfFull(node);
            withdrawIfFull(best->to);
        }
        return best.has_value();
    }

    void withdrawIfFull(int node) {
        if (cover_.degree(node) < 2) {
            return;
        }
        context_.poll(graph_.degree(node));
        for (const Arc arc : graph_.arcs(node)) {
            if (isCandidate(arc) && --spare_[arc.to] == 0) {
                urgent_.push_back(arc.to);
            }
        }
    }

    Cover& cover_;
    const Graph& graph_;
    SearchContext& context_;
    /// How many more candidates a node has than it needs.
    Vector<int> spare_;
    Vector<int> urgent_;
};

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
    runMethod(method::greedyCover, context, [&] { GreedyFill(cover, context).run(); });
    if (cover.graph().hasSides()) {
        runMethod(method::pushRelabel, context, [&] { pushAndRelabel(cover, context); });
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
