#include "solver/engines/circuit/pricing.h"

#include <algorithm>
#include <utility>

namespace caracole::circuit {

Prices priceEdges(const CostMatrix& costs, const Relaxation& relaxation,
                  const lp::Certificate& certificate, double limit, int mostPerNode,
                  SearchContext& context) {
    const std::vector<double> duals = relaxation.dualsOfRows(certificate.duals);
    const int size = costs.size();
    std::vector<std::vector<int>> cutsAround(size);
    for (int row = size; row < std::ssize(duals); ++row) {
        if (duals[row] != 0) {
            for (const int node : relaxation.setOfCut(row)) {
                cutsAround[node].push_back(row);
            }
        }
    }
    std::vector<std::vector<int>> present(size);
    for (const Edge& edge : relaxation.graph().edges) {
        present[std::min(edge.from, edge.to)].push_back(std::max(edge.from, edge.to));
    }

    Prices prices;

    std::vector<double> reduced(size);
    std::vector<std::pair<double, int>> cheap;
    for (int from = 0; from < size; ++from) {
        context.poll(1 + size / 32);
        for (int to = from + 1; to < size; ++to) {
            reduced[to] = costs(from, to) - duals[from] - duals[to];
        }
        for (const int row : cutsAround[from]) {
            context.poll(1 + std::ssize(relaxation.setOfCut(row)) / 32);
            for (const int to : relaxation.setOfCut(row)) {
                reduced[to] -= duals[row];
            }
        }
        for (const int to : present[from]) {
            reduced[to] = lp::infinity;
        }
        cheap.clear();
        for (int to = from + 1; to < size; ++to) {
            if (reduced[to] <= std::max(limit, 0.0)) {
                prices.negativeSum += std::min(reduced[to], 0.0);
                cheap.emplace_back(reduced[to], to);
            }
        }
        const auto end = cheap.begin() + std::min<std::ptrdiff_t>(mostPerNode, std::ssize(cheap));
        std::partial_sort(cheap.begin(), end, cheap.end());
        context.poll(std::ssize(cheap));
        prices.isComplete = prices.isComplete && (end == cheap.end() || end->first > limit);
        for (auto entry = cheap.begin(); entry != end && entry->first <= limit; ++entry) {
            prices.edges.push_back({from, entry->second, costs(from, entry->second)});
        }
    }
    return prices;
}

} // namespace caracole::circuit
