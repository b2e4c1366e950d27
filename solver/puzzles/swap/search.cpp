// The cheap steps come first: an obstacle, a constructed solution, the assignment bound. Then the
// searches share the work until the best solution meets the bound.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/beam_search.h"
#include "solver/puzzles/swap/building/construction.h"
#include "solver/puzzles/swap/building/wandering.h"
#include "solver/puzzles/swap/counting/arcs.h"
#include "solver/puzzles/swap/counting/counting_search.h"
#include "solver/puzzles/swap/estimator.h"
#include "solver/puzzles/swap/obstacles.h"
#include "solver/puzzles/swap/rerouting/rerouting.h"
#include "solver/puzzles/swap/two_way_search.h"

#include <algorithm>

namespace caracole::swapping {
namespace {

/// The most columns that the linear program may have.
constexpr int mostArcs = 100'000;

struct Share {
    MakeMethod make;
    /// Its part of the work, in proportion to the others'.
    int weight = 1;
    /// Its work so far, divided by its weight. Set beforehand, it delays the start.
    std::int64_t spent = 0;
    std::unique_ptr<Method> method{};
};

/// In how many ways the pieces can stand on the board.
double arrangementCount(const Task& task) {
    double count = 1;
    for (int piece = 0; piece < task.pieceCount(); ++piece) {
        const int likePieces = piece - task.firstPiece(task.kindOf(piece)) + 1;
        count *= static_cast<double>(task.graph().size() - piece) / likePieces;
    }
    return count;
}

std::vector<Share> sharesFor(const Task& task) {
    const bool isSmall = arrangementCount(task) < 1e8;
    // With hardly an empty square, few moves are legal and the counts say little about which.
    const bool isCrowded = task.graph().size() - task.pieceCount() <= 2;
    const bool countsTell = !isSmall && !isCrowded && !task.slides() && !task.mustStaySafe();
    std::vector<Share> shares;
    std::int64_t headStart = 0;
    if (task.mustStaySafe() || task.countsPlays()) {
        shares.push_back({.make = wandering, .weight = 4});
        // On a huge board the searches' first steps would keep it waiting for seconds.
        headStart = std::int64_t{task.pieceCount()} * task.graph().size() / 4;
    }
    const int twoWayWeight = isSmall ? 12 : (countsTell ? 2 : 4);
    shares.push_back({.make = beamSearch, .weight = 2, .spent = headStart});
    shares.push_back({.make = twoWaySearch, .weight = twoWayWeight, .spent = headStart});
    if (!task.mustStaySafe() && !task.countsPlays() && !isSmall) {
        shares.push_back({.make = rerouting, .weight = countsTell ? 1 : 2});
    }
    if (const std::int64_t arcs = Arcs::mostFor(task); !task.countsPlays() && arcs <= mostArcs) {
        // The smallest boards are settled before the linear program would be set up, and on large
        // ones its first solve keeps the others waiting.
        const std::int64_t delay = 2000 + arcs * arcs / 1000;
        shares.push_back({.make = countingSearch, .weight = countsTell ? 10 : 1, .spent = delay});
    }
    return shares;
}

/// Returns whether the method has more to do.
bool runBurst(Share& share, const Task& task, Distances& distances) {
    constexpr int burst = 2000;
    SearchContext& context = task.context();
    const std::int64_t before = context.work();
    if (!share.method) {
        share.method = share.make(task, distances);
    }
    while (context.work() < before + burst) {
        context.poll();
        if (!share.method->advance()) {
            return false;
        }
    }
    share.spent += (context.work() - before) / share.weight;
    return true;
}

/// A method that runs out of memory gives it back, and the others go on.
void shareWork(const Task& task, Distances& distances) {
    std::vector<Share> shares = sharesFor(task);
    bool wasStarved = false;
    while (!shares.empty()) {
        const auto share = std::ranges::min_element(shares, {}, &Share::spent);
        try {
            if (!runBurst(*share, task, distances)) {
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
    proveEstimate(task, distances);
    if (!task.countsPlays()) {
        constructAlongAssignment(task, distances);
    }
    shareWork(task, distances);
}

} // namespace caracole::swapping
