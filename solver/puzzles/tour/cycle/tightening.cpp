#include "solver/puzzles/tour/cycle/tightening.h"

#include "solver/puzzles/tour/cycle/blocks.h"
#include "solver/puzzles/tour/cycle/common_parts.h"
#include "solver/puzzles/tour/cycle/flow.h"
#include "solver/puzzles/tour/cycle/regions.h"

namespace caracole::tour {
namespace {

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
    std::array bySide{Regions(0, alternator, context), Regions(1, alternator, context)};
    return std::ranges::all_of(bySide, [&](Regions& regions) {
        return regions.bound() > target ||
               (regions.bound() == target && regions.fixForBound(choices));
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
