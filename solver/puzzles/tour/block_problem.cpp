#include "solver/puzzles/tour/block_problem.h"

namespace caracole::tour {
namespace {

/// A graph in the making.
struct Draft {
    int size;
    Vector<Edge> edges;
    Vector<std::uint8_t> sides;

    Draft(int block, const Partition& partition, std::size_t extraEdges, SearchContext& context)
        : size(partition.blocks().size(block)), edges(context.memory()), sides(context.memory()) {
        const Graph& whole = partition.terrain().graph();
        const Blocks& blocks = partition.blocks();
        std::size_t arcCount = whole.degree(blocks.top(block));
        for (const int node : blocks.members(block)) {
            arcCount += whole.degree(node);
        }
        edges.reserve(arcCount / 2 + extraEdges);
        for (int index = 0; index < size; ++index) {
            const int node = blocks.nodeAt(block, index);
            context.poll(whole.degree(node));
            if (whole.hasSides()) {
                sides.push_back(whole.side(node));
            }
            for (const Arc arc : whole.arcs(node)) {
                if (arc.to > node && blocks.contains(block, arc.to)) {
                    edges.push_back({index, blocks.indexIn(block, arc.to)});
                }
            }
        }
    }

    /// Returns the new node.
    int addNode(int side) {
        if (!sides.empty()) {
            sides.push_back(side);
        }
        return size++;
    }

    /// Returns the new edge.
    int addEdge(int one, int other) {
        edges.push_back({one, other});
        return static_cast<int>(edges.size()) - 1;
    }

    int addHubFor(const EndGroup& group) {
        const int hub = addNode(1 - group.side);
        for (const int node : group.nodes) {
            addEdge(node, hub);
        }
        return hub;
    }

    Graph finish(SearchContext& context) {
        return {size, std::move(edges), std::move(sides), context};
    }
};

} // namespace

Graph graphOf(int block, const Partition& partition, SearchContext& context) {
    return Draft(block, partition, 0, context).finish(context);
}

CycleProblem cyclesIn(int block, const Partition& partition, SearchContext& context) {
    CycleProblem problem{graphOf(block, partition, context)};
    const std::span<const int> beginning = partition.terrain().beginning();
    if (!beginning.empty()) {
        problem.anchor = partition.blocks().indexIn(block, beginning[0]);
    }
    // The terrain leaves the later moves no alternative.
    if (beginning.size() > 1) {
        const int second = partition.blocks().indexIn(block, beginning[1]);
        problem.fixedEdges = {problem.graph.edgeBetween(problem.anchor, second)};
    }
    return problem;
}

CycleProblem pathsIn(int block, const EndGroup& from, const EndGroup& to,
                     const Partition& partition, SearchContext& context) {
    Draft draft(block, partition, from.nodes.size() + to.nodes.size() + 2, context);
    const int firstHub = draft.addHubFor(from);
    const int lastHub = draft.addHubFor(to);
    std::vector<int> chain;
    if (partition.terrain().graph().hasSides() && from.side == to.side) {
        const int middle = draft.addNode(from.side);
        chain = {draft.addEdge(firstHub, middle), draft.addEdge(middle, lastHub)};
    } else {
        chain = {draft.addEdge(firstHub, lastHub)};
    }
    return {draft.finish(context), firstHub, std::move(chain)};
}

Vector<int> nodesOf(Vector<int> nodes, int block, const Partition& partition,
                    SearchContext& context) {
    context.poll(std::ssize(nodes));
    std::erase_if(nodes, [&](int node) { return node >= partition.blocks().size(block); });
    for (int& node : nodes) {
        node = partition.blocks().nodeAt(block, node);
    }
    return nodes;
}

Vector<int> routeOf(std::span<const int> cycle, int block, const Partition& partition,
                    SearchContext& context) {
    const int firstHub = partition.blocks().size(block);
    Vector<int> route(cycle.begin(), cycle.end(), context.memory());
    if (const auto hub = std::ranges::find(route, firstHub); hub != route.end()) {
        std::rotate(route.begin(), hub, route.end());
        if (route[1] > firstHub) {
            std::ranges::reverse(route);
        }
    }
    return nodesOf(std::move(route), block, partition, context);
}

} // namespace caracole::tour
