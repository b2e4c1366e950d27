#pragma once

#include "solver/puzzles/tour/cycle/blocks.h"
#include "solver/puzzles/tour/terrain.h"

namespace caracole::tour {

/// A connected part of the board, with its tree of blocks.
struct Part {
    /// The fixed first node, or else a node of the largest block.
    int root;
    int size;
    /// Its blocks are numbered from the first to just before the end.
    int firstBlock;
    int endBlock;
    /// `none` for a lone square.
    int largestBlock;

    bool contains(int node, const Blocks& blocks) const {
        return node == root || (blocks.of(node) >= firstBlock && blocks.of(node) < endBlock);
    }
};

/// The parts of the board on which a route may lie, and their blocks.
class Partition {
public:
    Partition(const Terrain& terrain, SearchContext& context);

    const Terrain& terrain() const { return terrain_; }
    const Blocks& blocks() const { return blocks_; }
    /// The largest first. With a fixed first square, only the part that holds it. Otherwise lone
    /// squares are left out.
    std::span<const Part> parts() const { return parts_; }

    /// For a last node that is in reach: the nodes by which a route leaves each block on its way.
    Vector<int> exitsTowardsLast() const;

private:
    void exploreEveryPart();

    const Terrain& terrain_;
    Blocks blocks_;
    Vector<Part> parts_;
};

} // namespace caracole::tour
