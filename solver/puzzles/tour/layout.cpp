#include "solver/puzzles/tour/layout.h"

namespace caracole::tour {
namespace {

Part explorePart(int root, Blocks& blocks) {
    Part part{root, 1, blocks.count(), 0, none};
    blocks.addFrom(root);
    part.endBlock = blocks.count();
    // Among equals, a block at the root wins.
    const auto rank = [&](int block) {
        return std::pair(blocks.size(block), blocks.top(block) == root);
    };
    for (int block = part.firstBlock; block < part.endBlock; ++block) {
        part.size += blocks.size(block) - 1;
        if (part.largestBlock == none || rank(block) > rank(part.largestBlock)) {
            part.largestBlock = block;
        }
    }
    return part;
}

/// Hung from its largest block, a part has that block at the top and only smaller ones below.
Vector<int> rootsOf(const Terrain& terrain, SearchContext& context) {
    Vector<int> roots(context.memory());
    if (terrain.first() != none) {
        roots.push_back(terrain.first());
        return roots;
    }
    const Graph& graph = terrain.graph();
    Blocks blocks(graph, nullptr, context);
    for (int node = 0; node < graph.size(); ++node) {
        if (!blocks.hasReached(node) && graph.degree(node) > 0) {
            roots.push_back(blocks.top(explorePart(node, blocks).largestBlock));
        }
    }
    return roots;
}

} // namespace

Layout::Layout(const Terrain& terrain, SearchContext& context)
    : terrain_(terrain), blocks_(terrain.graph(), nullptr, context), parts_(context.memory()) {
    for (const int root : rootsOf(terrain, context)) {
        parts_.push_back(explorePart(root, blocks_));
    }
    blocks_.sortMembers();
    std::ranges::sort(parts_, {},
                      [](const Part& part) { return std::pair(-part.size, part.root); });
}

} // namespace caracole::tour
