// Each region of the board is solved in three stages, each finishing what the one before has left:
//
// 1. Fill the goal's squares one by one and lock them, the outermost first.
// 2. Shift pieces, whatever their kind, until exactly the goal's squares are occupied.
// 3. Let the pieces that stand on each other's squares change places.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/assignment.h"
#include "solver/puzzles/swap/building/exchanger.h"
#include "solver/puzzles/swap/building/shunter.h"
#include "solver/puzzles/swap/distances.h"

#include <algorithm>
#include <iterator>

namespace caracole::swapping {
namespace {

/// Sends each piece from the start towards the goal square that the cheapest assignment gives it.
/// On a roomy board all arrive, with few moves wasted.
class March {
public:
    March(const Task& task, Distances& distances, Shunter& shunter)
        : task_(task), distances_(distances), shunter_(shunter), lineup_(shunter.lineup()),
          targets_(task.pieceCount()) {
        for (int kind = 0; kind < task.kindCount(); ++kind) {
            const std::span<const int> squares = task.nodesOf(kind, task.goal());
            Assignment assignment(squares, distances, task.context());
            assignment.arrange(task.nodesOf(kind, task.start()));
            for (int target = 0; target < std::ssize(squares); ++target) {
                targets_[lineup_.pieceOn(assignment.nodeFor(target))] = squares[target];
            }
        }
    }

    /// Whenever no piece can come nearer its target, one gets there by force.
    void run() {
        advanceAll();
        for (int piece = 0; piece < task_.pieceCount(); ++piece) {
            if (!hasArrived(piece)) {
                pushThrough(piece);
                advanceAll();
            }
        }
    }

private:
    bool hasArrived(int piece) const { return lineup_.placement()[piece] == targets_[piece]; }

    void advanceAll() {
        for (int before = -1; before < shunter_.moveCount();) {
            before = shunter_.moveCount();
            for (int piece = 0; piece < task_.pieceCount(); ++piece) {
                while (!hasArrived(piece) && advance(piece)) {
                }
            }
        }
    }

    /// A like piece that has arrived and is in the way goes on instead, which costs no more.
    bool advance(int piece) {
        const int from = lineup_.placement()[piece];
        const std::span<const int> distance = distances_.to(targets_[piece]);
        std::optional<int> landing;
        std::optional<int> relief;
        task_.forEachReach(from, [&](int to) {
            task_.context().poll();
            const int other = lineup_.pieceOn(to);
            if (distance[to] < distance[from] && other == Lineup::noPiece) {
                landing = to;
            } else if (distance[to] < distance[from] && hasArrived(other) &&
                       task_.kindOf(other) == task_.kindOf(piece)) {
                relief = other;
            }
            return other == Lineup::noPiece;
        });
        if (landing) {
            shunter_.play({from, *landing});
        } else if (relief) {
            std::swap(targets_[piece], targets_[*relief]);
        }
        return landing.has_value();
    }

    void pushThrough(int piece) {
        for (int other = 0; other < task_.pieceCount(); ++other) {
            if (hasArrived(other)) {
                shunter_.lock(targets_[other]);
            }
        }
        const int before = shunter_.moveCount();
        const auto holdsPiece = [&](int node) { return lineup_.pieceOn(node) == piece; };
        if (!shunter_.fetch(targets_[piece], holdsPiece)) {
            shunter_.rollBack(before);
        }
        shunter_.unlockAll();
    }

    const Task& task_;
    Distances& distances_;
    Shunter& shunter_;
    const Lineup& lineup_;
    std::vector<int> targets_;
};

class Construction {
public:
    Construction(const Task& task, Shunter& shunter)
        : task_(task), goal_(task.contents(task.goal())), shunter_(shunter),
          lineup_(shunter.lineup()), exchanger_(task, shunter), region_(task) {}

    void finish() {
        const auto solve = [&](int target) { return isRight(target) || solveRegionOf(target); };
        if (!std::ranges::all_of(task_.goal(), solve)) {
            return;
        }
        if (task_.hasTurns() || task_.mustStaySafe()) {
            Random random(1);
            offerFittedToRules(task_, shunter_.tidyMoves(), random);
        } else {
            task_.offer(shunter_.tidyMoves());
        }
    }

private:
    bool isRight(int node) const { return lineup_.kindOn(node) == goal_[node]; }

    bool solveRegionOf(int node) {
        const std::vector<int> targets = targetsOutsideIn(node);
        fill(targets);
        return occupy(targets) && sortOut(targets);
    }

    /// By falling distance from a square that stays empty, so that the rest remains connected.
    std::vector<int> targetsOutsideIn(int seed) {
        const auto centre = region_.find(seed, Flood::anywhere, [&](int node) {
            return goal_[node] == noKind && task_.graph().neighbours(node).size() > 1;
        });
        region_.fill(centre.value_or(seed), Flood::anywhere);
        std::vector<int> targets;
        std::copy_if(region_.reached().rbegin(), region_.reached().rend(),
                     std::back_inserter(targets), [&](int node) { return goal_[node] != noKind; });
        return targets;
    }

    void fill(const std::vector<int>& targets) {
        for (const int target : targets) {
            const int before = shunter_.moveCount();
            if (fetchFittingPiece(target)) {
                shunter_.lock(target);
            } else {
                shunter_.rollBack(before);
            }
        }
        shunter_.unlockAll();
    }

    bool fetchFittingPiece(int target) {
        const auto fits = [&](int node) { return lineup_.kindOn(node) == goal_[target]; };
        for (const int source : piecesNear(target)) {
            if (fits(source) && !shunter_.isLocked(source)) {
                return Flood::areFarApart(task_, source, target)
                           ? shunter_.fetchFromAfar(target, source)
                           : shunter_.fetch(target, fits);
            }
        }
        return false;
    }

    bool occupy(const std::vector<int>& targets) {
        const auto isSpare = [&](int node) { return goal_[node] == noKind && !isRight(node); };
        return std::ranges::all_of(targets, [&](int target) {
            return !lineup_.isEmpty(target) || shunter_.shift(target, isSpare);
        });
    }

    /// Each success puts one more square right, and spoils none.
    bool sortOut(const std::vector<int>& targets) {
        const bool hasTwoGaps = region_.reached().size() >= targets.size() + 2;
        const auto mend = [&](int node) { return !isRight(node) && putRight(node, hasTwoGaps); };
        while (std::ranges::any_of(targets, mend)) {
        }
        return std::ranges::all_of(targets, [&](int node) { return isRight(node); });
    }

    bool putRight(int target, bool hasTwoGaps) {
        const std::vector<int> others = piecesNear(target);
        return std::ranges::any_of(others, [&](int source) {
            return !isRight(source) && lineup_.kindOn(source) == goal_[target] &&
                   !exchanger_.hasGivenUp() &&
                   ((hasTwoGaps && exchanger_.exchange(target, source)) ||
                    rotateWithThird(target, source, others));
        });
    }

    /// The third piece must be misplaced anyway, or be replaced by a like one.
    bool rotateWithThird(int target, int source, const std::vector<int>& others) {
        int triesLeft = 4;
        return std::ranges::any_of(others, [&](int third) {
            const bool isHarmless =
                !isRight(third) || lineup_.kindOn(third) == lineup_.kindOn(target);
            return third != source && third != target && isHarmless && triesLeft-- > 0 &&
                   exchanger_.rotate(target, source, third);
        });
    }

    /// The occupied nodes of the region, the nearest first as the crow flies.
    std::vector<int> piecesNear(int node) const {
        std::vector<int> nodes;
        std::ranges::copy_if(lineup_.placement(), std::back_inserter(nodes),
                             [&](int other) { return region_.has(other); });
        std::ranges::sort(
            nodes, {}, [&](int other) { return std::pair(task_.squaredGap(node, other), other); });
        task_.context().poll(std::ssize(nodes));
        return nodes;
    }

    const Task& task_;
    std::pmr::vector<int> goal_;
    Shunter& shunter_;
    const Lineup& lineup_;
    Exchanger exchanger_;
    Flood region_;
};

} // namespace

void construct(const Task& task) {
    Shunter shunter(task);
    Construction(task, shunter).finish();
}

void constructAlongAssignment(const Task& task, Distances& distances) {
    Shunter shunter(task);
    March(task, distances, shunter).run();
    Construction(task, shunter).finish();
}

} // namespace caracole::swapping
