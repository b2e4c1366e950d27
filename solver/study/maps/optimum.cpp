#include "solver/study/maps/optimum.h"

namespace caracole {

Optimum Optimum::of(const Outcome& outcome) {
    if (outcome.ending == Ending::Fault) {
        return {};
    }
    return {outcome.length, outcome.bound, outcome.isImpossible};
}

void Optimum::merge(const Optimum& other, Objective objective) {
    isImpossible = isImpossible || other.isImpossible;
    if (other.best && (!best || isBetter(objective, *other.best, *best))) {
        best = other.best;
    }
    if (other.bound && (!bound || isBetter(objective, *bound, *other.bound))) {
        bound = other.bound;
    }
}

HoleEffect HoleEffect::between(const Optimum& plain, const Optimum& holed) {
    if (holed.isImpossible) {
        return {.kind = plain.isImpossible ? Kind::StillImpossible : Kind::Impossible,
                .isProved = true};
    }
    if (holed.best && plain.isImpossible) {
        return {.kind = Kind::BecomesPossible, .length = *holed.best, .isProved = holed.isProved()};
    }
    if (holed.best && plain.best) {
        return {Kind::Change, *holed.best, *holed.best - *plain.best,
                plain.isProved() && holed.isProved()};
    }
    return {};
}

} // namespace caracole
