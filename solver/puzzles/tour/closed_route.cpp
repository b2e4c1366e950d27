// A cycle lies within one block, so each block that could hold the route is searched on its own.

#include "solver/puzzles/tour/search.h"

#include "solver/puzzles/tour/leg.h"
#include "solver/puzzles/tour/reasons.h"

namespace caracole::tour {
namespace {

/// The largest first.
Vector<int> blocksWithCycles(const Partition& partition, SearchContext& context) {
    constexpr int shortestCycle = 3;
    const Blocks& blocks = partition.blocks();
    const std::span<const int> beginning = partition.terrain().beginning();
    Vector<int> found(context.memory());
    for (int block = 0; block < blocks.count(); ++block) {
        context.poll();
        const auto isInside = [&](int node) { return blocks.contains(block, node); };
        if (blocks.size(block) >= shortestCycle && std::ranges::all_of(beginning, isInside)) {
            found.push_back(block);
        }
    }
    std::ranges::sort(found, {}, [&](int block) { return std::pair(-blocks.size(block), block); });
    return found;
}

} // namespace

void searchClosed(const Partition& partition, SearchContext& context) {
    const Vector<int> blocks = blocksWithCycles(partition, context);
    if (blocks.empty()) {
        proveNoCycle(partition.terrain(), context);
        return;
    }
    Vector<Leg> legs(context.memory());
    for (const int block : blocks) {
        if (context.wouldImprove(partition.blocks().size(block))) {
            legs.emplace_back(Leg::Shape::Cycle, block, partition, context);
        }
    }
    const auto proveAll = [&] {
        Bounds bounds;
        for (const Leg& leg : legs) {
            bounds = longerOf(bounds, leg.bounds());
        }
        const auto crowded = legs.empty() ? std::span<const int>() : legs.front().crowded();
        proveBounds(bounds, blocks.front(), crowded, partition, context);
    };
    proveAll();
    for (int round = 0; !context.isSettled(); ++round) {
        for (Leg& leg : legs) {
            leg.improve(round, context.best().value_or(0), [&] {
                partition.terrain().offer(leg.route());
                if (&leg == &legs.front()) {
                    proveAll();
                }
            });
        }
        proveAll();
    }
}

} // namespace caracole::tour
