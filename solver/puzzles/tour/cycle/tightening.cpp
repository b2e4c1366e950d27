#include "solver/puzzles/tour/cycle/cycle_search.h"

#include "solver/puzzles/tour/cycle/blocks.h"
#include "solver/puzzles/tour/cycle/cover.h"
#include "solver/puzzles/tour/cycle/flow.h"
#include "solver/puzzles/tour/cycle/parity_bound.h"

namespace caracole::tour {
namespace {

// Two flows of one size differ by cycles of the residual network, so nothing that lies between two
// of its strong components can change (Régin, 1994). Each side has a terminal in the network,
// through which its nodes trade edges. The components are found by Tarjan's algorithm (1972).

class ResidualComponents {
public:
    ResidualComponents(const Cover& cover, SearchContext& context)
        : cover_(cover), graph_(cover.graph()), context_(context),
          visits_(graph_.size() + 2, context.memory()), frames_(context.memory()),
          unassigned_(context.memory()) {
        for (int root = 0; root < std::ssize(visits_); ++root) {
            if (visits_[root].number == 0) {
                searchFrom(root);
            }
        }
    }

    int terminalOf(int node) const { return graph_.size() + graph_.side(node); }
    bool areTogether(int one, int other) const {
        return visits_[one].component == visits_[other].component;
    }

private:
    struct Visit {
        int number = 0;
        int component = none;
    };
    struct Frame {
        int node;
        int nextArc;
        int lowest;
    };

    /// Whether the network leads from a node to its terminal, or the other way.
    bool trades(int node, bool towardsTerminal) const {
        const bool isGain = towardsTerminal == (graph_.side(node) == 1);
        return isGain ? cover_.degree(node) < 2
                      : cover_.degree(node) > 0 && !cover_.isRequired(node);
    }

    int nextSuccessor(Frame& frame) const {
        if (frame.node >= graph_.size()) {
            while (frame.nextArc < graph_.size()) {
                const int node = frame.nextArc++;
                if (terminalOf(node) == frame.node && trades(node, false)) {
                    return node;
                }
            }
            return none;
        }
        const bool followsHeld = graph_.side(frame.node) == 1;
        const auto arcs = followsHeld ? cover_.held(frame.node) : graph_.arcs(frame.node);
        while (frame.nextArc < std::ssize(arcs)) {
            const Arc arc = arcs[frame.nextArc++];
            if (cover_.has(arc.edge) == followsHeld && cover_.isFree(arc.edge)) {
                return arc.to;
            }
        }
        const bool isLast = frame.nextArc++ == std::ssize(arcs);
        return isLast && trades(frame.node, true) ? terminalOf(frame.node) : none;
    }

    void searchFrom(int root) {
        enter(root);
        while (!frames_.empty()) {
            context_.poll();
            Frame& frame = frames_.back();
            const int next = nextSuccessor(frame);
            if (next == none) {
                leave();
            } else if (visits_[next].number == 0) {
                enter(next);
            } else if (visits_[next].component == none) {
                frame.lowest = std::min(frame.lowest, visits_[next].number);
            }
        }
    }

    void enter(int node) {
        visits_[node].number = ++visitCount_;
        frames_.push_back({node, 0, visitCount_});
        unassigned_.push_back(node);
    }

    void leave() {
        const Frame frame = frames_.back();
        frames_.pop_back();
        if (frame.lowest < visits_[frame.node].number) {
            frames_.back().lowest = std::min(frames_.back().lowest, frame.lowest);
            return;
        }
        for (; visits_[frame.node].component == none; unassigned_.pop_back()) {
            visits_[unassigned_.back()].component = frame.node;
        }
    }

    const Cover& cover_;
    const Graph& graph_;
    SearchContext& context_;
    int visitCount_ = 0;
    Vector<Visit> visits_;
    Vector<Frame> frames_;
    Vector<int> unassigned_;
};

/// For a largest cover in a graph with sides, when the cycle must be as large: decides every edge
/// and node on which all such covers agree. Returns false on a contradiction.
bool fixCommonParts(const Cover& cover, Choices& choices, SearchContext& context) {
    const Graph& graph = cover.graph();
    const ResidualComponents components(cover, context);
    for (int edge = 0; edge < graph.edgeCount(); ++edge) {
        context.poll();
        if (!components.areTogether(graph.ends(edge).one, graph.ends(edge).other) &&
            !choices.decideEdge(edge, cover.has(edge) ? State::In : State::Out)) {
            return false;
        }
    }
    for (int node = 0; node < graph.size(); ++node) {
        if (cover.degree(node) > 0 && !components.areTogether(node, components.terminalOf(node)) &&
            !choices.decideNode(node, State::In)) {
            return false;
        }
    }
    return true;
}

/// A cycle lies within one block, which must be large enough and hold every required node.
bool confineToBlocks(const Graph& graph, Choices& choices, int target, SearchContext& context) {
    const auto isRequired = [&](int node) { return choices.node(node) == State::In; };
    Blocks blocks(graph, choices, true, context);
    int requiredCount = 0;
    for (int node = 0; node < graph.size(); ++node) {
        blocks.addFrom(node);
        requiredCount += isRequired(node) ? 1 : 0;
    }

    Vector<bool> isKept(graph.size(), false, context.memory());
    for (int block = 0; block < blocks.count(); ++block) {
        const int required = std::ranges::count_if(blocks.members(block), isRequired) +
                             (isRequired(blocks.top(block)) ? 1 : 0);
        if (blocks.size(block) >= target && required == requiredCount) {
            isKept[blocks.top(block)] = true;
            for (const int node : blocks.members(block)) {
                isKept[node] = true;
            }
        }
    }

    const int keptCount = std::count(isKept.begin(), isKept.end(), true);
    for (int node = 0; node < graph.size(); ++node) {
        if ((!isKept[node] || keptCount == target) &&
            !choices.decideNode(node, isKept[node] ? State::In : State::Out)) {
            return false;
        }
    }
    return keptCount > 0;
}

/// A cycle leaves any set of nodes as often as it enters it. So each part that open edges connect
/// must hold an even number of path ends, which also decides every bridge within a part.
bool keepParity(const Graph& graph, Choices& choices, SearchContext& context) {
    Blocks blocks(graph, choices, false, context);
    Vector<bool> isOddBelow(graph.size(), false, context.memory());
    for (int node = 0; node < graph.size(); ++node) {
        blocks.addFrom(node);
        isOddBelow[node] = choices.endsPath(node);
    }
    for (int block = 0; block < blocks.count(); ++block) {
        const int top = blocks.top(block);
        const std::span<const int> members = blocks.members(block);
        const bool isOdd =
            std::ranges::count_if(members, [&](int node) { return isOddBelow[node]; }) % 2 != 0;
        isOddBelow[top] = isOddBelow[top] != isOdd;
        if (members.size() == 1 && !choices.decideEdge(graph.edgeBetween(top, members.front()),
                                                       isOdd ? State::In : State::Out)) {
            return false;
        }
    }
    for (int node = 0; node < graph.size(); ++node) {
        if (blocks.of(node) == none && isOddBelow[node]) {
            return false;
        }
    }
    return true;
}

/// The less the largest cover has to spare, the more of it the cycle must share.
bool keepWithinFlow(Alternator& alternator, Choices& choices, int target, SearchContext& context) {
    const Cover& cover = alternator.cover();
    if (cover.size() <= target) {
        return cover.size() == target && fixCommonParts(cover, choices, context);
    }
    // Both are measured before either decides anything, as that may upset the cover.
    std::array bySide{ParityBound(0, alternator, context), ParityBound(1, alternator, context)};
    return std::ranges::all_of(bySide, [&](ParityBound& parity) {
        return parity.length() > target ||
               (parity.length() == target && parity.fixForBound(choices));
    });
}

} // namespace

bool tighten(Alternator& alternator, Choices& choices, int target, SearchContext& context) {
    Cover& cover = alternator.cover();
    const Graph& graph = cover.graph();
    Choices::Mark before;
    do {
        before = choices.mark();
        cover.obeyChoices();
        if (!maximise(alternator) ||
            (graph.hasSides() && !keepWithinFlow(alternator, choices, target, context)) ||
            !keepParity(graph, choices, context) ||
            !confineToBlocks(graph, choices, target, context)) {
            return false;
        }
    } while (choices.mark() != before);
    return true;
}

} // namespace caracole::tour
