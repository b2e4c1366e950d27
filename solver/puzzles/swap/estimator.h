#pragma once

#include "solver/puzzles/swap/assignment.h"

namespace caracole::swapping {

struct Estimate {
    /// No way to the target is shorter. It falls by at most 1 with each step.
    int length = 0;
    /// The same as if there were no turns.
    int effort = 0;
    /// Pieces that are off their kind's targets, and those of them on the target of another kind.
    int strays = 0;
    int intruders = 0;
};

/// The moves that each kind needs with nothing in its way. Empty where plays are counted.
using Needs = std::vector<int>;

/// Lower bounds on the way from a state to a target placement.
///
/// - Moves: each kind needs at least its cheapest assignment of pieces to target squares.
/// - Turns: the colour that needs fewer moves must still take its turns.
/// - Plays: each piece that is off its kind's targets needs one. If all the targets are occupied,
///   the next play cannot end on one, so it comes on top.
class Estimator {
public:
    Estimator(const Task& task, const Placement& target, Distances& distances);

    /// Makes this the state that `after` starts from.
    Estimate arrange(const Placement& placement, int mover);
    /// The estimate once a piece has made a step, with `mover` to move next.
    Estimate after(int piece, Step step, int mover);

    /// Those of the state last arranged.
    Needs needs() const;
    /// Only where moves are counted.
    const Assignment& assignment(int kind) const { return assignments_[kind]; }

private:
    struct Tally {
        int atHome = 0;
        int intruders = 0;
        int moves = 0;
        int whiteMoves = 0;
    };

    void count(int kind, int node, int sign, Tally& tally) const;
    Estimate estimateOf(const Tally& tally, int mover) const;
    int lengthInTurns(int moversMoves, int othersMoves) const;

    const Task& task_;
    std::pmr::vector<int> targetKinds_;
    std::vector<Assignment> assignments_;
    Tally tally_;
};

struct FirstEstimate {
    int length = 0;
    Needs needs;
};

/// Reports the start's estimate as a bound, and returns it.
FirstEstimate proveEstimate(const Task& task, Distances& distances);
/// Reports that a search has ruled out every solution shorter than `length` that would be an
/// improvement. `needs` are the start's, and their sum has the parity of every solution.
void proveExhausted(const Task& task, const Needs& needs, int length);

} // namespace caracole::swapping
