#include "solver/puzzles/swap/distances.h"

namespace caracole::swapping {

std::span<const int> Distances::to(int target) {
    if (known_ != nullptr && known_->tables_.contains(target)) {
        return known_->tables_.at(target);
    }
    auto table = tables_.find(target);
    if (table == tables_.end()) {
        table = tables_.emplace(target, measure(target)).first;
    }
    return table->second;
}

std::pmr::vector<int> Distances::measure(int target) const {
    const int unreachable = task_.graph().size();
    std::pmr::vector<int> distances(task_.graph().size(), unreachable, task_.memory());
    std::pmr::vector<int> queue({target}, task_.memory());
    queue.reserve(distances.size());
    distances[target] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        task_.context().poll();
        const int onward = distances[queue[next]] + 1;
        task_.forEachReach(queue[next], [&](int node) {
            if (distances[node] == unreachable) {
                distances[node] = onward;
                queue.push_back(node);
            }
            // A slide can stop at a nearer square, whose own slides cover the rest of the line.
            return distances[node] == onward;
        });
    }
    return distances;
}

} // namespace caracole::swapping
