#include "solver/puzzles/tour/partition.h"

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

} // namespace

Partition::Partition(const Terrain& terrain, SearchContext& context)
    : terrain_(terrain), blocks_(terrain.graph(), context), parts_(context.memory()) {
    if (terrain.first() != none) {
        parts_.push_back(explorePart(terrain.first(), blocks_));
    } else {
        exploreEveryPart();
    }
    blocks_.sortMembers();
    std::ranges::sort(parts_, {},
                      [](const Part& part) { return std::pair(-part.size, part.root); });
}

Vector<int> Partition::exitsTowardsLast() const {
    Vector<int> exits(parts_.get_allocator());
    for (int node = terrain_.last(); node != terrain_.first();
         node = blocks_.top(blocks_.of(node))) {
        exits.push_back(node);
    }
    std::ranges::reverse(exits);
    return exits;
}

void Partition::exploreEveryPart() {
    const Graph& graph = terrain_.graph();
    for (int node = 0; node < graph.size(); ++node) {
        if (!blocks_.hasReached(node) && graph.degree(node) > 0) {
            Part part = explorePart(node, blocks_);
            // Hung from its largest block, a part has only smaller ones below.
            if (const int root = blocks_.top(part.largestBlock); root != node) {
                blocks_.forgetFrom(part.firstBlock);
                part = explorePart(root, blocks_);
            }
            parts_.push_back(part);
        }
    }
}

} // namespace caracole::tour
