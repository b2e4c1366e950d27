// Every loop lies within one region, so the board's bound is the greatest of the regions' bounds.
// The region with the greatest bound is always the one to work on, and one whose bound from
// counting is no better than the best loop is never looked at.
#include "solver/puzzles/loop/search.h"

#include "solver/puzzles/loop/region_search.h"
#include "solver/puzzles/loop/regions.h"

#include <algorithm>
#include <list>

namespace caracole::loop {
namespace {

Message whyNoLoop(const Position& position) {
    const std::optional<Square> first = position.played.first;
    if (!first) {
        return phrase("Loop", "A rook that turns after every step cannot get back to any square "
                              "of this board.");
    }
    return phrase("Loop", "A rook that turns after every step cannot get back to %1.")
        .arg(position.board.name(*first))
        .about({*first});
}

} // namespace

void search(const Position& position, SearchContext& context) {
    const Regions regions(position, context);
    if (regions.list().empty()) {
        context.proveImpossible(whyNoLoop(position));
        return;
    }
    auto next = regions.list().begin();
    context.proveBound(next->bound.length(), regions.explainBound(*next));

    std::list<RegionSearch> begun;
    int abandonedBound = 0;
    bool isShortOfMemory = false;
    while (true) {
        const int best = context.best().value_or(0);
        begun.remove_if([&](const RegionSearch& one) { return one.bound() <= best; });
        const auto top = std::ranges::max_element(begun, {}, &RegionSearch::bound);
        const int topBound = top == begun.end() ? 0 : top->bound();
        const int nextBound = next == regions.list().end() ? 0 : next->bound.length();
        context.proveBound(
            std::max({best, topBound, nextBound, abandonedBound}),
            phrase("Loop", "An exhaustive search, row by row, rules out every longer loop."));
        if (std::max(topBound, nextBound) <= best) {
            break;
        }
        if (nextBound > topBound) {
            begun.emplace_back(regions.canvasOf(*next++, context), nextBound, position.played,
                               context);
        } else if (top->hasStepsLeft()) {
            top->step();
        } else {
            abandonedBound = std::max(abandonedBound, topBound);
            isShortOfMemory = isShortOfMemory || top->isShortOfMemory();
            begun.erase(top);
        }
    }
    if (isShortOfMemory && !context.isSettled()) {
        throw OverBudget();
    }
}

} // namespace caracole::loop
