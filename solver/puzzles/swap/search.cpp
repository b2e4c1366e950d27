// The cheap steps come first: an obstacle, a constructed solution, the assignment bound. Then the
// searches share the work until one of them closes the gap.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/beam_search.h"
#include "solver/puzzles/swap/construction.h"
#include "solver/puzzles/swap/estimator.h"
#include "solver/puzzles/swap/obstacles.h"
#include "solver/puzzles/swap/two_way_search.h"

#include <algorithm>

namespace caracole::swapping {
namespace {

struct Share {
    std::unique_ptr<Method> method;
    /// The method's work counts this many times, so the higher, the less of it is done.
    int price = 1;
    std::int64_t spent = 0;
};

void proveFirstBound(const Task& task, Distances& distances) {
    Estimator estimator(task, task.goal(), distances);
    const Estimate estimate = estimator.arrange(task.start(), task.firstMover());
    if (task.countsPlays()) {
        task.proveAtLeast(estimate.length - (task.pieceInPlay() ? 1 : 0),
                          phrase("Swap", "Every piece that is out of place needs a play, and one "
                                         "more is needed when no square of the goal is free."));
    } else if (estimate.length > estimate.effort) {
        task.proveAtLeast(estimate.length,
                          phrase("Swap", "Taking turns, the pieces would need this many moves even "
                                         "if they were never in each other's way."));
    } else {
        task.proveAtLeast(estimate.length,
                          phrase("Swap", "The pieces would need this many moves even if they were "
                                         "never in each other's way."));
    }
}

/// A method that runs out of memory gives it back, and the others go on.
void shareWork(std::vector<Share> shares, SearchContext& context) {
    constexpr std::int64_t burst = 2000;
    bool wasStarved = false;
    while (!shares.empty()) {
        const auto share = std::ranges::min_element(shares, {}, &Share::spent);
        const std::int64_t before = context.work();
        try {
            bool hasMore = true;
            while (hasMore && context.work() < before + burst) {
                context.poll();
                hasMore = share->method->advance();
            }
            share->spent += (context.work() - before) * share->price;
            if (!hasMore) {
                shares.erase(share);
            }
        } catch (const OverBudget&) {
            wasStarved = true;
            shares.erase(share);
        }
    }
    if (wasStarved) {
        throw OverBudget();
    }
}

} // namespace

void search(const Position& position, SearchContext& context) {
    const Task task(position, context);
    if (std::optional<Message> obstacle = findObstacle(task)) {
        context.proveImpossible(std::move(*obstacle));
        return;
    }
    construct(task);
    Distances distances(task);
    proveFirstBound(task, distances);
    constructAlongAssignment(task, distances);

    std::vector<Share> shares;
    shares.push_back({beamSearch(task, distances), 3});
    shares.push_back({twoWaySearch(task, distances), 1});
    shareWork(std::move(shares), context);
}

} // namespace caracole::swapping
