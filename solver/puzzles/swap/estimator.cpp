#include "solver/puzzles/swap/estimator.h"

#include "solver/puzzles/swap/reasons.h"

#include <algorithm>
#include <numeric>

namespace caracole::swapping {

Estimator::Estimator(const Task& task, const Placement& target, Distances& distances)
    : task_(task), targetKinds_(task.contents(target)) {
    if (!task.countsPlays()) {
        for (int kind = 0; kind < task.kindCount(); ++kind) {
            assignments_.emplace_back(task.nodesOf(kind, target), distances, task.context());
        }
    }
}

Estimate Estimator::arrange(const Placement& placement, int mover) {
    tally_ = {};
    for (int piece = 0; piece < task_.pieceCount(); ++piece) {
        count(task_.kindOf(piece), placement[piece], 1, tally_);
    }
    for (int kind = 0; kind < std::ssize(assignments_); ++kind) {
        assignments_[kind].arrange(task_.nodesOf(kind, placement));
        tally_.moves += assignments_[kind].cost();
    }
    tally_.whiteMoves = task_.hasTurns() ? assignments_[0].cost() : 0;
    task_.context().poll(1 + task_.pieceCount() / 8);
    return estimateOf(tally_, mover);
}

Estimate Estimator::after(int piece, Step step, int mover) {
    const int kind = task_.kindOf(piece);
    Tally tally = tally_;
    count(kind, step.from, -1, tally);
    count(kind, step.to, 1, tally);
    if (!task_.countsPlays()) {
        const int change = assignments_[kind].costAfter(step) - assignments_[kind].cost();
        tally.moves += change;
        tally.whiteMoves += kind == 0 ? change : 0;
    }
    task_.context().poll();
    return estimateOf(tally, mover);
}

void Estimator::count(int kind, int node, int sign, Tally& tally) const {
    const int wanted = targetKinds_[node];
    tally.atHome += wanted == kind ? sign : 0;
    tally.intruders += wanted != kind && wanted != noKind ? sign : 0;
}

Estimate Estimator::estimateOf(const Tally& tally, int mover) const {
    Estimate estimate{tally.moves, tally.moves, task_.pieceCount() - tally.atHome, tally.intruders};
    if (task_.countsPlays()) {
        const bool isFull = estimate.strays > 0 && estimate.strays == estimate.intruders;
        estimate.length = estimate.strays + (isFull ? 1 : 0);
        estimate.effort = estimate.length;
    } else if (mover != noKind) {
        const int movers = mover == 0 ? tally.whiteMoves : tally.moves - tally.whiteMoves;
        estimate.length = lengthInTurns(movers, tally.moves - movers);
    }
    return estimate;
}

// Of n moves the mover makes (n + 1) / 2 and the other colour n / 2.
int Estimator::lengthInTurns(int moversMoves, int othersMoves) const {
    int length = std::max(2 * moversMoves - 1, 2 * othersMoves);
    while (task_.hasParity() &&
           ((length + 1) / 2 % 2 != moversMoves % 2 || length / 2 % 2 != othersMoves % 2)) {
        ++length;
    }
    return length;
}

Needs Estimator::needs() const {
    Needs needs;
    needs.reserve(assignments_.size());
    for (const Assignment& assignment : assignments_) {
        needs.push_back(assignment.cost());
    }
    return needs;
}

FirstEstimate proveEstimate(const Task& task, Distances& distances) {
    Estimator estimator(task, task.goal(), distances);
    const int length = estimator.arrange(task.start(), task.firstMover()).length;
    task.proveAtLeast(length - (task.pieceInPlay() ? 1 : 0),
                      reason::estimate(task, estimator.needs(), length));
    return {length, estimator.needs()};
}

void proveExhausted(const Task& task, const Needs& needs, int length) {
    if (task.hasParity() && std::accumulate(needs.begin(), needs.end(), length) % 2 != 0) {
        ++length;
    }
    length = std::min(length, task.lengthToBeat());
    task.proveAtLeast(length, reason::exhaustion(task, needs, length));
}

} // namespace caracole::swapping
