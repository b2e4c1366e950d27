#include "solver/puzzles/swap/assignment.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

namespace caracole::swapping {

namespace {

std::vector<const int*> tablesTo(std::span<const int> targets, Distances& distances) {
    std::vector<const int*> tables;
    for (const int target : targets) {
        tables.push_back(distances.to(target).data());
    }
    return tables;
}

} // namespace

Assignment::Assignment(std::span<const int> targets, Distances& distances, SearchContext& context)
    : Assignment(targets, tablesTo(targets, distances), context) {}

Assignment::Assignment(std::span<const int> targets, std::vector<const int*> distances,
                       SearchContext& context)
    : context_(&context), distances_(std::move(distances)), nodes_(targets.begin(), targets.end()),
      prices_(targets.size()), detours_(targets.size()), onward_(targets.size()),
      ascending_(nodes_), unsettled_(targets.size()), ownDistances_(targets.size()) {
    std::ranges::sort(ascending_);
}

void Assignment::arrange(std::span<const int> nodes) {
    if (std::ranges::equal(nodes, ascending_)) {
        return;
    }
    left_.clear();
    entered_.clear();
    std::ranges::set_difference(ascending_, nodes, std::back_inserter(left_));
    std::ranges::set_difference(nodes, ascending_, std::back_inserter(entered_));
    ascending_.assign(nodes.begin(), nodes.end());
    for (std::size_t moved = 0; moved < left_.size(); ++moved) {
        replace(left_[moved], entered_[moved]);
    }
    cost_ = 0;
    for (int target = 0; target < size(); ++target) {
        cost_ += distances_[target][nodes_[target]];
    }
}

int Assignment::costAfter(Step move) {
    if (vacant_ == noTarget || nodes_[vacant_] != move.from) {
        // A move gains or loses at most 1 towards any target, so a detour of 2 never pays.
        findDetours(targetOf(move.from), 2);
    }
    int least = std::numeric_limits<int>::max();
    for (int target = 0; target < size(); ++target) {
        least = std::min(least, pricedDistance(move.to, target) + detours_[target]);
    }
    context_->poll(1 + size() / 16);
    return cost_ + least - pricedDistance(move.from, vacant_);
}

int Assignment::targetOf(int node) const {
    return static_cast<int>(std::ranges::find(nodes_, node) - nodes_.begin());
}

// Dijkstra's algorithm, backwards from the vacant target. Longer detours are given as `limit`.
void Assignment::findDetours(int vacant, int limit) {
    vacant_ = vacant;
    int unsettledCount = 0;
    for (int target = 0; target < size(); ++target) {
        detours_[target] = limit;
        ownDistances_[target] = pricedDistance(nodes_[target], target);
        if (target != vacant) {
            unsettled_[unsettledCount++] = target;
        }
    }
    detours_[vacant] = 0;
    for (int settled = vacant; unsettledCount > 0;) {
        const int* distances = distances_[settled];
        const int base = detours_[settled] - prices_[settled];
        int nearest = 0;
        int shortest = limit;
        for (int index = 0; index < unsettledCount; ++index) {
            const int target = unsettled_[index];
            const int via = base + distances[nodes_[target]] - ownDistances_[target];
            onward_[target] = via < detours_[target] ? settled : onward_[target];
            detours_[target] = std::min(via, detours_[target]);
            nearest = detours_[target] < shortest ? index : nearest;
            shortest = std::min(detours_[target], shortest);
        }
        if (shortest == limit) {
            break;
        }
        settled = std::exchange(unsettled_[nearest], unsettled_[unsettledCount - 1]);
        --unsettledCount;
    }
    context_->poll(1 + size() * (size() - unsettledCount) / 24);
}

void Assignment::replace(int from, int to) {
    const int vacant = targetOf(from);
    int least = pricedDistance(to, vacant);
    for (int target = 0; target < size(); ++target) {
        least = std::min(least, pricedDistance(to, target));
    }
    const int limit = pricedDistance(to, vacant) - least;
    int chosen = vacant;
    if (limit > 0) {
        findDetours(vacant, limit);
        const int firstPrice = prices_[0] - detours_[0]; // taken off all, so that none drifts
        for (int target = 0; target < size(); ++target) {
            prices_[target] -= detours_[target] + firstPrice;
        }
        for (int target = 0; target < size(); ++target) {
            if (pricedDistance(to, target) < pricedDistance(to, chosen)) {
                chosen = target;
            }
        }
    }
    for (; chosen != vacant; chosen = onward_[chosen]) {
        std::swap(to, nodes_[chosen]);
    }
    nodes_[vacant] = to;
    vacant_ = noTarget;
}

} // namespace caracole::swapping
