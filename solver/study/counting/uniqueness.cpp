#include "solver/study/counting/count.h"

#include <algorithm>
#include <set>

namespace caracole {
namespace {

/// Steps in ascending order, with their repeats.
using Bag = std::vector<Move>;

Move endsOf(std::span<const Move> step) {
    return {step.front().from, step.back().to};
}

Bag takenBack(Bag bag) {
    for (Move& step : bag) {
        std::swap(step.from, step.to);
    }
    std::sort(bag.begin(), bag.end());
    return bag;
}

// Every node lies on a path from the root, so the root has at least as many bags as any other.
std::optional<bool> haveOneBag(const SolutionSet& solutions, bool allowsReversal) {
    constexpr std::size_t mostStepsHeld = 2'000'000;
    std::size_t stepsHeld = 0;
    std::vector<std::set<Bag>> bags(solutions.root() + 1);
    bags[SolutionSet::finish].emplace();
    for (int node = 1; node <= solutions.root(); ++node) {
        for (const SolutionSet::Edge& edge : solutions.edges(node)) {
            const Move step = endsOf(solutions.moves(edge));
            for (Bag bag : bags[edge.target]) {
                bag.insert(std::upper_bound(bag.begin(), bag.end(), step), step);
                bags[node].insert(std::move(bag));
            }
        }
        if (bags[node].size() > 2) {
            return false;
        }
        stepsHeld += bags[node].begin()->size() + 8;
        if (stepsHeld > mostStepsHeld) {
            return std::nullopt;
        }
    }
    const std::set<Bag>& whole = bags.back();
    return whole.size() == 1 || (allowsReversal && takenBack(*whole.begin()) == *whole.rbegin());
}

bool areRouteAndReverse(const SolutionSet& solutions) {
    if (solutions.size() != 2) {
        return false;
    }
    std::vector<Square> route = solutions.at(0).route();
    std::reverse(route.begin(), route.end());
    return route == solutions.at(1).route();
}

} // namespace

std::optional<bool> isUnique(const Count& count, Likeness likeness) {
    std::optional<bool> areAlike = count.total == 1;
    if (likeness == Likeness::Reversal && count.total == 2 && areRouteAndReverse(count.solutions)) {
        areAlike = true;
    } else if (likeness >= Likeness::Reordering && count.solutions.size() > 1) {
        areAlike = haveOneBag(count.solutions, likeness == Likeness::ReorderingOrReversal);
    }
    return areAlike == true && !count.isExact ? std::nullopt : areAlike;
}

std::vector<Move> distinctSteps(const SolutionSet& solutions) {
    std::set<Move> steps;
    for (int node = 1; node <= solutions.root(); ++node) {
        for (const SolutionSet::Edge& edge : solutions.edges(node)) {
            if (edge.moveCount > 0) {
                const Move step = endsOf(solutions.moves(edge));
                steps.insert(std::min(step, Move{step.to, step.from}));
            }
        }
    }
    return {steps.begin(), steps.end()};
}

} // namespace caracole
