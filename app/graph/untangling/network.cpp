#include "app/graph/untangling/network.h"

namespace caracole::untangling {

Network::Network(int size, std::vector<GraphEdge> edges, const std::atomic<bool>* stop)
    : edges_(std::move(edges)), neighbours_(size), stop_(stop) {
    for (const auto [first, second] : edges_) {
        neighbours_[first].push_back(second);
        neighbours_[second].push_back(first);
    }
    for (int node = 0; node < size; ++node) {
        distances_.push_back(measureFrom(node));
    }
}

std::vector<int> Network::measureFrom(int origin) const {
    std::vector<int> distances(size(), -1);
    distances[origin] = 0;
    std::vector<int> queue = {origin};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int node = queue[next];
        for (const int neighbour : neighbours_[node]) {
            if (distances[neighbour] < 0) {
                distances[neighbour] = distances[node] + 1;
                queue.push_back(neighbour);
            }
        }
    }
    return distances;
}

} // namespace caracole::untangling
