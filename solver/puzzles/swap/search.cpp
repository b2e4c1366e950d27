// The cheap steps come first: an obstacle, a constructed solution, the assignment bound. Then the
// searches share the work until the best solution meets the bound.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/estimator.h"
#include "solver/puzzles/swap/methods.h"
#include "solver/puzzles/swap/move_counts/arcs.h"
#include "solver/search/scheduler.h"

#include <functional>
#include <memory>
#include <utility>

namespace caracole::swapping {
namespace {

/// The most columns that the linear program may have.
constexpr int mostArcs = 100'000;

/// In how many ways the pieces can stand on the board.
double arrangementCount(const Task& task) {
    double count = 1;
    for (int piece = 0; piece < task.pieceCount(); ++piece) {
        const int likePieces = piece - task.firstPiece(task.kindOf(piece)) + 1;
        count *= static_cast<double>(task.graph().size() - piece) / likePieces;
    }
    return count;
}

/// An engine with all that it changes, so that it can run beside the others.
class Runner {
public:
    Runner(MakeEngine make, const Task& task, const Distances& known, SearchContext& own)
        : task_(task, own), distances_(task_, &known), engine_(make(task_, distances_)) {}

    bool runFor(std::int64_t work) {
        SearchContext& context = task_.context();
        for (const std::int64_t end = context.work() + work; context.work() < end;) {
            context.poll();
            if (!engine_->advance()) {
                return false;
            }
        }
        return true;
    }

private:
    Task task_;
    Distances distances_;
    std::unique_ptr<Engine> engine_;
};

/// Each method's part of the work, where it runs at all.
struct Weights {
    int twoWay = 8;
    int moveCounts = 4;
    int negotiation = 2;
    int rerouting = 4;
    int beam = 2;
};

/// With hardly an empty square, few moves are legal and the counts say little about which.
bool isCrowded(const Task& task) {
    return task.graph().size() - task.pieceCount() <= 2;
}

Weights weightsFor(const Task& task, bool negotiates) {
    // Letters make many arrangements, but also a close estimate and a large linear program.
    const double mostToSearch = task.kindCount() > 2 ? 1e13 : 1e8;
    const bool isSmall = arrangementCount(task) < mostToSearch;
    if (task.countsPlays()) {
        return {.twoWay = isSmall ? 12 : 8, .beam = 4};
    }
    if (task.slides() && canReroute(task)) {
        const bool mayBeProved = arrangementCount(task) < 1e13;
        return {.twoWay = mayBeProved ? 12 : 8,
                .moveCounts = 1,
                .rerouting = mayBeProved ? 7 : 10,
                .beam = 1};
    }
    if (isSmall || isCrowded(task) || task.slides() || task.mustStaySafe()) {
        return {.twoWay = isSmall ? 12 : 8, .moveCounts = negotiates ? 4 : 2};
    }
    return {.twoWay = 2,
            .moveCounts = negotiates ? 16 : 10,
            .negotiation = task.hasTurns() ? 4 : 16, // it knows nothing of turns
            .rerouting = 1};
}

std::unique_ptr<Engine> searchFromBothEnds(const Task& task, Distances& distances) {
    std::unique_ptr<Engine> onWords = words::halfwaySearch(task, distances);
    return onWords ? std::move(onWords) : twoWaySearch(task, distances);
}

Scheduler schedulerFor(const Task& task, const Distances& distances) {
    const bool negotiates = !isCrowded(task) && canNegotiate(task);
    const Weights weights = weightsFor(task, negotiates);
    Scheduler scheduler(task.context());
    const auto add = [&](MakeEngine make, Share share) {
        scheduler.addApart(share, [make, &task, &distances](SearchContext& own) {
            return std::bind_front(&Runner::runFor,
                                   std::make_shared<Runner>(make, task, distances, own));
        });
    };
    std::int64_t headStart = 0;
    if (task.mustStaySafe() || task.countsPlays()) {
        add(wandering, {method::wandering, 4});
        // On a huge board the searches' first steps would keep it waiting for seconds.
        headStart = std::int64_t{task.pieceCount()} * task.graph().size() / 4;
    }
    add(beamSearch, {method::beam, weights.beam, headStart});
    add(searchFromBothEnds, {method::twoWay, weights.twoWay, headStart});
    if (canReroute(task)) {
        add(rerouting, {method::rerouting, weights.rerouting});
    }
    if (negotiates) {
        add(negotiation, {method::negotiation, weights.negotiation, 1000});
    }
    if (const std::int64_t arcs = Arcs::mostFor(task); !task.countsPlays() && arcs <= mostArcs) {
        // The smallest boards are settled before the linear program would be set up, and on large
        // ones its first solve keeps the others waiting.
        add(moveCountSearch, {method::moveCounts, weights.moveCounts, 2000 + arcs * arcs / 1000});
    }
    return scheduler;
}

} // namespace

void search(const SearchStart& position, SearchContext& context) {
    const Task task(position, context);
    if (std::optional<Message> obstacle = findObstacle(task)) {
        context.proveImpossible(std::move(*obstacle));
        return;
    }
    runMethod(method::construction, context, [&] { construct(task); });
    Distances distances(task);
    proveEstimate(task, distances);
    if (!task.countsPlays()) {
        runMethod(method::march, context, [&] { constructAlongAssignment(task, distances); });
    }
    Scheduler scheduler = schedulerFor(task, distances);
    while (scheduler.hasMethodsLeft()) {
        scheduler.runNext();
    }
    if (scheduler.wasStarved()) {
        throw OverBudget();
    }
}

} // namespace caracole::swapping
