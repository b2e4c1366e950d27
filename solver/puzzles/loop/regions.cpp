// `exitsOf` gives every loop a direction, so the loops are the cycles of one directed graph, and
// the regions are its strongly connected components. They are found by Kosaraju's two passes.
#include "solver/puzzles/loop/regions.h"

#include <algorithm>

namespace caracole::loop {
namespace {

constexpr int noRegion = -1;

Patch openSides(const Board& board, SearchContext& context) {
    Patch patch(board.rows(), board.columns(), context.memory());
    for (int row = 0; row < board.rows(); ++row) {
        context.poll(board.columns());
        for (Square square{row, 0}; square.column < board.columns(); ++square.column) {
            for (const Sides one : side::all) {
                if (board.exists(square) && board.exists(beyond(square, one))) {
                    patch[square].open |= one;
                }
            }
        }
    }
    return patch;
}

void forceBeginning(Patch& patch, const Solution& played) {
    if (played.first) {
        patch[*played.first].isRequired = true;
    }
    for (const Move move : played.moves) {
        for (const Sides one : side::all) {
            if (beyond(move.from, one) == move.to) {
                patch.force(move.from, one);
                patch.force(move.to, opposite(one));
            }
        }
    }
}

/// The squares by when a depth-first search finishes with them, the last one first.
std::pmr::vector<Square> finishingOrder(const Patch& patch, SearchContext& context) {
    std::pmr::vector<Square> order(context.memory());
    std::pmr::vector<Square> path(context.memory());
    std::pmr::vector<bool> isSeen(patch.area(), false, context.memory());
    const auto enter = [&](Square square) {
        if (isSeen[patch.index(square)]) {
            return false;
        }
        isSeen[patch.index(square)] = true;
        path.push_back(square);
        return true;
    };
    order.reserve(patch.area());
    for (int index = 0; index < patch.area(); ++index) {
        if (!isSeen[index] && patch[index].open != 0) {
            enter(patch.square(index));
        }
        while (!path.empty()) {
            context.poll();
            const Square square = path.back();
            const Sides exits = patch[square].open & exitsOf(square);
            if (std::ranges::none_of(side::all, [&](Sides one) {
                    return (exits & one) != 0 && enter(beyond(square, one));
                })) {
                order.push_back(square);
                path.pop_back();
            }
        }
    }
    std::ranges::reverse(order);
    return order;
}

/// What is learnt of a component while its squares are gathered.
struct Tally {
    Extent extent;
    Kinds kinds{};
    int required = 0;

    void add(Square square, bool isRequired) {
        extent.add(square);
        ++kinds[kindOf(square)];
        required += isRequired ? 1 : 0;
    }

    Region region(int number) const {
        const Rectangle box = extent.rectangle();
        return {number, box, KindBound(kinds, box)};
    }
};

/// Gives a number to every unnumbered square from which the root can be reached.
Tally gather(const Patch& patch, Square root, int number, std::pmr::vector<int>& numbers,
             std::pmr::vector<Square>& waiting, SearchContext& context) {
    Tally tally;
    numbers[patch.index(root)] = number;
    waiting.push_back(root);
    while (!waiting.empty()) {
        context.poll();
        const Square square = waiting.back();
        waiting.pop_back();
        tally.add(square, patch[square].isRequired);
        for (const Sides one : side::all) {
            const Square earlier = beyond(square, one);
            if ((patch[square].open & ~exitsOf(square) & one) != 0 &&
                numbers[patch.index(earlier)] == noRegion) {
                numbers[patch.index(earlier)] = number;
                waiting.push_back(earlier);
            }
        }
    }
    return tally;
}

} // namespace

Regions::Regions(const SearchStart& position, SearchContext& context)
    : board_(openSides(position.board, context)),
      numbers_(board_.area(), noRegion, context.memory()), list_(context.memory()) {
    forceBeginning(board_, position.played);
    const int required =
        static_cast<int>(position.played.moves.size()) + (position.played.first ? 1 : 0);
    std::pmr::vector<Square> waiting(context.memory());
    int number = 0;
    for (const Square root : finishingOrder(board_, context)) {
        if (numbers_[board_.index(root)] == noRegion) {
            const Tally tally = gather(board_, root, number, numbers_, waiting, context);
            if (const Region region = tally.region(number++);
                region.bound.length() > 0 && tally.required == required) {
                list_.push_back(region);
            }
        }
    }
    std::ranges::stable_sort(list_, std::greater(),
                             [](const Region& region) { return region.bound.length(); });
}

Canvas Regions::canvasOf(const Region& region, SearchContext& context) const {
    Patch patch(region.box.rows, region.box.columns, context.memory());
    for (int row = 0; row < patch.rows(); ++row) {
        context.poll(patch.columns());
        for (Square local{row, 0}; local.column < patch.columns(); ++local.column) {
            const Square square = region.box.toOuter(local);
            for (const Sides one : side::all) {
                if ((board_[square].open & one) != 0 && holds(region, square) &&
                    holds(region, beyond(square, one))) {
                    patch[local].open |= one;
                }
            }
            patch[local].isRequired = board_[square].isRequired;
        }
    }
    return {std::move(patch), region.box.corner};
}

Message Regions::explainBound(const Region& region) const {
    constexpr int largestMarkedArea = 10'000;
    if (region.box.rows * region.box.columns > largestMarkedArea) {
        return region.bound.reason();
    }
    std::vector<Square> squares;
    for (int row = 0; row < region.box.rows; ++row) {
        for (int column = 0; column < region.box.columns; ++column) {
            const Square square = region.box.toOuter({row, column});
            if (region.bound.concerns(square) && holds(region, square)) {
                squares.push_back(square);
            }
        }
    }
    return region.bound.reason().about(std::move(squares));
}

} // namespace caracole::loop
