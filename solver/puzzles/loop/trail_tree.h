#pragma once

#include "solver/puzzles/loop/patch.h"

#include <memory_resource>
#include <vector>

namespace caracole::loop {

/// Depth-first searches along `exitsOf`, through the squares that the patch's loop leaves free. No
/// square is entered twice, so all the searches together take linear time.
class TrailTree {
public:
    TrailTree(Patch& patch, SearchContext& context)
        : patch_(patch), context_(context), nodes_(patch.area(), context.memory()) {}

    /// Calls `touch(square, exit)` for each move from the search's trail onto a square that it
    /// cannot enter.
    template <typename Touch> void explore(Square root, const Touch& touch) {
        nodeOf(root) = {.depth = 1, .tried = patch_[root].taken};
        for (Square square = root; isOnTrail(root);) {
            context_.poll();
            Node& node = nodeOf(square);
            const Sides untried = patch_[square].open & exitsOf(square) & ~node.tried;
            // Always trying up or left first packs the trail more densely than a random choice.
            const Sides exit = untried & -untried;
            const Square next = beyond(square, exit);
            node.tried |= exit;
            if (exit == 0) {
                node.depth = finished;
                square = beyond(square, node.back);
            } else if (nodeOf(next).depth == unseen && patch_[next].taken == 0) {
                nodeOf(next) = {.depth = node.depth + 1, .back = opposite(exit)};
                square = next;
            } else {
                touch(square, exit);
            }
        }
    }

    bool isOnTrail(Square square) const { return depth(square) > 0; }
    /// For a square on the trail: 1 for the root, and so on.
    int depth(Square square) const { return nodes_[patch_.index(square)].depth; }

    /// Draws the way that the search took from `first` to `last`, and the move on from there.
    void draw(Square first, Square last, Sides exit) {
        patch_.flipSide(last, exit);
        for (Square square = last; square != first; square = beyond(square, nodeOf(square).back)) {
            context_.poll();
            patch_.flipSide(square, nodeOf(square).back);
        }
    }

private:
    static constexpr int unseen = 0;
    static constexpr int finished = -1;

    struct Node {
        int depth = unseen;
        Sides back = 0;
        Sides tried = 0;
    };

    Node& nodeOf(Square square) { return nodes_[patch_.index(square)]; }

    Patch& patch_;
    SearchContext& context_;
    std::pmr::vector<Node> nodes_;
};

} // namespace caracole::loop
