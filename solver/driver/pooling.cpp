#include "solver/driver/pooling.h"

namespace caracole {

void poolSolution(Outcome& outcome, const Outcome& other, Objective objective) {
    if (other.length && !(outcome.length && isBetter(objective, *outcome.length, *other.length))) {
        outcome.solution = other.solution;
        outcome.length = other.length;
    }
}

void poolProof(Outcome& outcome, const Outcome& other, Objective objective) {
    const bool isTighter =
        other.bound && (!outcome.bound || isBetter(objective, *outcome.bound, *other.bound));
    if (!outcome.isImpossible && (other.isImpossible || isTighter)) {
        outcome.isImpossible = other.isImpossible;
        outcome.bound = other.bound;
        outcome.proof = other.proof;
    }
}

} // namespace caracole
