#include "solver/puzzles/loop/drawing.h"

#include "solver/puzzles/loop/patch.h"

#include <algorithm>
#include <memory_resource>
#include <vector>

namespace caracole::loop {
namespace {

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

/// The move by which a search's trail ends on a loop, and what it is worth.
struct Landing {
    int gain = 0;
    Square from;
    Sides exit = 0;

    Square to() const { return beyond(from, exit); }
};

/// Required squares lie on one forced path, so a loop through one of them visits them all.
Square rootOf(const Patch& patch) {
    int root = 0;
    while (patch[root].open == 0) {
        ++root;
    }
    for (int index = root; index < patch.area(); ++index) {
        if (patch[index].isRequired) {
            return patch.square(index);
        }
    }
    return patch.square(root);
}

/// The loop's squares, with any required ones first and the first one again at the end.
std::pmr::vector<Square> routeFromRequired(const Patch& patch, SearchContext& context) {
    std::pmr::vector<Square> route = patch.route(context);
    const auto isRequired = [&](Square square) { return patch[square].isRequired; };
    const auto firstFree = std::ranges::find_if_not(route, isRequired);
    std::rotate(route.begin(), std::find_if(firstFree, route.end(), isRequired), route.end());
    route.push_back(route.front());
    return route;
}

} // namespace

// Every move back onto the trail closes a loop.
void drawFirstLoop(Patch& patch, SearchContext& context) {
    patch.eraseLoop();
    const Square root = rootOf(patch);
    TrailTree tree(patch, context);
    Landing best;
    tree.explore(root, [&](Square from, Sides exit) {
        const Square to = beyond(from, exit);
        const int length = tree.depth(from) - tree.depth(to) + 1;
        if (tree.isOnTrail(to) && length > best.gain && (to == root || !patch[root].isRequired)) {
            best = {length, from, exit};
        }
    });
    tree.draw(best.to(), best.from, best.exit);
}

// A detour only lands further on, and never beyond the route's end, so it skips no required square
// and no earlier detour.
void takeDetours(Patch& patch, SearchContext& context) {
    const std::pmr::vector<Square> route = routeFromRequired(patch, context);
    std::pmr::vector<int> places(patch.area(), 0, context.memory());
    for (int place = 1; place < std::ssize(route); ++place) {
        places[patch.index(route[place])] = place;
    }
    TrailTree tree(patch, context);
    for (int place = 0; place + 1 < std::ssize(route);) {
        Landing best;
        tree.explore(route[place], [&](Square from, Sides exit) {
            const int skipped = places[patch.index(beyond(from, exit))] - place;
            if (skipped > 0 && tree.depth(from) - skipped > best.gain) {
                best = {tree.depth(from) - skipped, from, exit};
            }
        });
        if (best.gain == 0) {
            ++place;
            continue;
        }
        const Square first = route[place];
        for (; place < places[patch.index(best.to())]; ++place) {
            patch.flipSide(route[place], patch.exitOf(route[place]));
        }
        tree.draw(first, best.from, best.exit);
    }
}

} // namespace caracole::loop
