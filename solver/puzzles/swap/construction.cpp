// A solution in three stages, each of which finishes what the one before has left:
//
// 1. Fill the goal's squares one by one and lock them, the outermost first.
// 2. Shift pieces, whatever their kind, until exactly the goal's squares are occupied.
// 3. Let the pieces that stand on each other's squares change places.

#include "solver/puzzles/swap/construction.h"

#include "solver/puzzles/swap/assignment.h"
#include "solver/puzzles/swap/exchanger.h"

#include <algorithm>
#include <iterator>

namespace caracole::swapping {
namespace {

class Construction {
public:
    explicit Construction(const Task& task)
        : task_(task), goal_(task.contents(task.goal())), shunter_(task),
          layout_(shunter_.layout()), exchanger_(task, shunter_) {}

    void march(Distances& distances) {
        std::vector<int> targets(task_.pieceCount());
        for (int kind = 0; kind < task_.kindCount(); ++kind) {
            const std::span<const int> squares = task_.nodesOf(kind, task_.goal());
            Assignment assignment(squares, distances, task_.context());
            assignment.arrange(task_.nodesOf(kind, task_.start()));
            for (int target = 0; target < std::ssize(squares); ++target) {
                targets[layout_.pieceOn(assignment.nodeFor(target))] = squares[target];
            }
        }
        for (int before = -1; before < shunter_.moveCount();) {
            before = shunter_.moveCount();
            for (int piece = 0; piece < task_.pieceCount(); ++piece) {
                while (stepTowardsTarget(piece, targets, distances)) {
                }
            }
        }
    }

    void finish() {
        fillOutsideIn();
        if (occupyGoalSquares() && sortOut()) {
            task_.offer(shunter_.tidyMoves());
        }
    }

private:
    bool isRight(int node) const { return layout_.kindOn(node) == goal_[node]; }

    /// A like piece that has arrived and is in the way goes on instead, which costs no more.
    bool stepTowardsTarget(int piece, std::vector<int>& targets, Distances& distances) {
        const int from = layout_.placement()[piece];
        const std::span<const int> distance = distances.to(targets[piece]);
        std::optional<int> landing;
        std::optional<int> relief;
        task_.forEachReach(from, [&](int to) {
            const int other = layout_.pieceOn(to);
            if (distance[to] < distance[from]) {
                if (other == Layout::noPiece) {
                    landing = to;
                } else if (targets[other] == to && task_.kindOf(other) == task_.kindOf(piece)) {
                    relief = other;
                }
            }
            return other == Layout::noPiece;
        });
        task_.context().poll(task_.slides() ? task_.board().rows() : 1);
        if (landing) {
            shunter_.play({from, *landing});
        } else if (relief) {
            std::swap(targets[piece], targets[*relief]);
        }
        return landing.has_value();
    }

    void fillOutsideIn() {
        for (const int target : targetsOutsideIn()) {
            const int before = shunter_.moveCount();
            const auto fits = [&](int node) { return layout_.kindOn(node) == goal_[target]; };
            if (shunter_.fetch(target, fits)) {
                shunter_.lock(target);
            } else {
                shunter_.rollBack(before);
            }
        }
        shunter_.unlockAll();
    }

    /// By falling distance from a square that stays empty, so that the rest remains connected.
    std::vector<int> targetsOutsideIn() const {
        const auto anywhere = [](int /*node*/) { return true; };
        Flood flood(task_);
        std::vector<int> targets;
        for (const int seed : task_.goal()) {
            if (isRight(seed) || std::ranges::count(targets, seed) > 0) {
                continue;
            }
            const auto centre = flood.find(seed, anywhere, [&](int node) {
                return goal_[node] == noKind && task_.graph().neighbours(node).size() > 1;
            });
            flood.fill(centre.value_or(seed), anywhere);
            std::copy_if(flood.reached().rbegin(), flood.reached().rend(),
                         std::back_inserter(targets),
                         [&](int node) { return goal_[node] != noKind; });
        }
        return targets;
    }

    bool occupyGoalSquares() {
        const auto isSpare = [&](int node) { return goal_[node] == noKind && !isRight(node); };
        return std::ranges::all_of(task_.goal(), [&](int target) {
            return !layout_.isEmpty(target) || shunter_.shift(target, isSpare);
        });
    }

    /// Each success puts one more square right, and spoils none.
    bool sortOut() {
        const auto mend = [&](int node) { return !isRight(node) && putRight(node); };
        while (std::ranges::any_of(task_.goal(), mend)) {
        }
        return std::ranges::all_of(task_.goal(), [&](int node) { return isRight(node); });
    }

    bool putRight(int target) {
        if (exchanger_.hasGivenUp()) {
            return false;
        }
        const std::vector<int> others = piecesNear(target);
        for (const int source : others) {
            if (!isRight(source) && layout_.kindOn(source) == goal_[target] &&
                bringOver(source, target, others)) {
                return true;
            }
        }
        return false;
    }

    /// A rotation takes a third piece, which must be misplaced anyway or get a like one for itself.
    bool bringOver(int source, int target, const std::vector<int>& others) {
        if (emptyCount_ > 1 && exchanger_.exchange(target, source)) {
            return true;
        }
        int thirdsLeft = 4;
        for (const int third : others) {
            const bool isHarmless =
                !isRight(third) || layout_.kindOn(third) == layout_.kindOn(target);
            if (third != source && isHarmless && thirdsLeft-- > 0 &&
                exchanger_.rotate(target, source, third)) {
                return true;
            }
        }
        return false;
    }

    /// The other pieces of a node's region, the nearest first. Also counts its empty squares.
    std::vector<int> piecesNear(int node) {
        Flood flood(task_);
        flood.fill(node, [](int /*node*/) { return true; });
        std::vector<int> nodes;
        std::copy_if(flood.reached().begin() + 1, flood.reached().end(), std::back_inserter(nodes),
                     [&](int other) { return !layout_.isEmpty(other); });
        emptyCount_ = static_cast<int>(flood.reached().size() - nodes.size()) - 1;
        return nodes;
    }

    const Task& task_;
    std::pmr::vector<int> goal_;
    Shunter shunter_;
    const Layout& layout_;
    Exchanger exchanger_;
    int emptyCount_ = 0;
};

bool canConstruct(const Task& task) {
    return !task.hasTurns() && !task.mustStaySafe();
}

} // namespace

void construct(const Task& task) {
    if (canConstruct(task)) {
        Construction(task).finish();
    }
}

void constructAlongAssignment(const Task& task, Distances& distances) {
    if (canConstruct(task) && !task.countsPlays()) {
        Construction construction(task);
        construction.march(distances);
        construction.finish();
    }
}

} // namespace caracole::swapping
