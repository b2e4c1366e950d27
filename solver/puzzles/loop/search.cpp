// Every loop lies within one region, so the board's bound is the greatest of the regions' bounds.
// A region is dropped as soon as its bound is no better than the best loop, and the others share
// the work evenly.
#include "solver/puzzles/loop/search.h"

#include "solver/puzzles/loop/region_search.h"
#include "solver/puzzles/loop/regions.h"

#include <algorithm>
#include <list>

namespace caracole::loop {
namespace {

Message whyNoLoop(const SearchStart& position) {
    const std::optional<Square> first = position.played.first;
    if (!first) {
        return phrase("Loop", "A rook that turns after every step cannot get back to any square "
                              "of this board.");
    }
    return phrase("Loop", "A rook that turns after every step cannot get back to %1.")
        .arg(position.board.name(*first))
        .about({*first});
}

/// Takes steps until every region is settled or has none left.
void takeTurns(std::list<RegionSearch>& open, SearchContext& context) {
    while (true) {
        int bound = context.best().value_or(0);
        open.remove_if([&](const RegionSearch& one) { return one.bound() <= bound; });
        RegionSearch* next = nullptr;
        for (RegionSearch& one : open) {
            context.poll();
            bound = std::max(bound, one.bound());
            if (one.hasStepsLeft() && (next == nullptr || one.work() < next->work())) {
                next = &one;
            }
        }
        context.proveBound(bound,
                           phrase("Loop", "An exhaustive search rules out %1 squares or more, and "
                                          "a loop's length is always a multiple of 4.")
                               .arg(bound + 4));
        if (next == nullptr) {
            return;
        }
        next->step();
    }
}

} // namespace

void search(const SearchStart& position, SearchContext& context) {
    const Regions regions(position, context);
    if (regions.list().empty()) {
        context.proveImpossible(whyNoLoop(position));
        return;
    }
    const Region& largest = regions.list().front();
    context.proveBound(largest.bound.length(), regions.explainBound(largest));

    std::list<RegionSearch> open;
    for (const Region& region : regions.list()) {
        if (context.wouldImprove(region.bound.length())) {
            open.emplace_back(regions.canvasOf(region, context), region.bound.length(),
                              position.played, context);
        }
    }
    takeTurns(open, context);
    if (std::ranges::any_of(open, &RegionSearch::isShortOfMemory)) {
        throw OverBudget();
    }
}

} // namespace caracole::loop
