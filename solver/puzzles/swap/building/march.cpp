#include "solver/puzzles/swap/building/march.h"

#include "solver/puzzles/swap/assignment.h"

namespace caracole::swapping {
namespace {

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

} // namespace

void march(const Task& task, Distances& distances, Shunter& shunter) {
    March(task, distances, shunter).run();
}

} // namespace caracole::swapping
