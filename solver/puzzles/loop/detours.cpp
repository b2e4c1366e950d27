#include "solver/puzzles/loop/detours.h"

#include "solver/puzzles/loop/trail_tree.h"

#include <algorithm>

namespace caracole::loop {
namespace {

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
