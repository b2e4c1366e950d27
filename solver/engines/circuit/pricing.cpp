#include "solver/engines/circuit/pricing.h"

#include "solver/engines/lp/rounded_sum.h"

#include <algorithm>
#include <utility>

namespace caracole::circuit {
namespace {

class ReducedCosts {
public:
    ReducedCosts(const CostMatrix& costs, const Relaxation& relaxation,
                 const lp::Certificate& certificate)
        : costs_(&costs), relaxation_(&relaxation), cutsAround_(costs.size()),
          present_(costs.size()), reduced_(costs.size()) {
        for (const lp::RoundedSum& dual : relaxation.dualsOfRows(certificate.duals)) {
            duals_.push_back(dual.value());
            errorOfDuals_ = std::max(errorOfDuals_, dual.error());
        }
        for (int node = 0; node < costs.size(); ++node) {
            largestNodeDual_ = std::max(largestNodeDual_, std::abs(duals_[node]));
        }
        for (int row = costs.size(); row < std::ssize(duals_); ++row) {
            if (duals_[row] != 0) {
                for (const int node : relaxation.setOfCut(row)) {
                    cutsAround_[node].push_back(row);
                }
            }
        }
        for (const Edge& edge : relaxation.graph().edges) {
            present_[std::min(edge.from, edge.to)].push_back(std::max(edge.from, edge.to));
        }
    }

    /// By node, and meaningful for those above `from`. An edge in the relaxation gets infinity.
    std::span<const double> upwardsOf(int from, SearchContext& context) {
        context.poll(1 + costs_->size() / 32);
        for (int to = from + 1; to < costs_->size(); ++to) {
            reduced_[to] = (*costs_)(from, to) - duals_[from] - duals_[to];
        }
        for (const int row : cutsAround_[from]) {
            context.poll(1 + std::ssize(relaxation_->setOfCut(row)) / 32);
            for (const int to : relaxation_->setOfCut(row)) {
                reduced_[to] -= duals_[row];
            }
        }
        for (const int to : present_[from]) {
            reduced_[to] = lp::infinity;
        }
        return reduced_;
    }

    /// The most by which rounding can have raised a result of `upwardsOf` that is not above 0.
    /// Every partial sum of such a result is within the sum of the duals' sizes.
    double errorOf(int from) const {
        double size = std::abs(duals_[from]) + largestNodeDual_;
        for (const int row : cutsAround_[from]) {
            size += std::abs(duals_[row]);
        }
        return 2 * errorOfDuals_ +
               lp::roundingUnit * size * static_cast<double>(cutsAround_[from].size() + 2);
    }

private:
    const CostMatrix* costs_;
    const Relaxation* relaxation_;
    std::vector<double> duals_;
    double largestNodeDual_ = 0;
    /// Only those of the nodes have one.
    double errorOfDuals_ = 0;
    std::vector<std::vector<int>> cutsAround_;
    std::vector<std::vector<int>> present_;
    std::vector<double> reduced_;
};

} // namespace

Prices priceEdges(const CostMatrix& costs, const Relaxation& relaxation,
                  const lp::Certificate& certificate, double limit, int mostPerNode,
                  SearchContext& context) {
    ReducedCosts reducedCosts(costs, relaxation, certificate);
    Prices prices;
    lp::RoundedSum negativeSum;
    std::vector<std::pair<double, int>> cheap;
    for (int from = 0; from < costs.size(); ++from) {
        const std::span<const double> reduced = reducedCosts.upwardsOf(from, context);
        const double error = reducedCosts.errorOf(from);
        cheap.clear();
        for (int to = from + 1; to < costs.size(); ++to) {
            const double least = reduced[to] - error;
            if (least < 0) {
                negativeSum.add(least);
            }
            if (least <= limit) {
                cheap.emplace_back(reduced[to], to);
            }
        }
        context.poll(std::ssize(cheap));
        const auto end = cheap.begin() + std::min<std::ptrdiff_t>(mostPerNode, std::ssize(cheap));
        std::partial_sort(cheap.begin(), end, cheap.end());
        prices.isComplete = prices.isComplete && end == cheap.end();
        for (auto entry = cheap.begin(); entry != end; ++entry) {
            prices.edges.push_back({from, entry->second, costs(from, entry->second)});
            prices.reducedCosts.push_back(entry->first - error);
        }
    }
    prices.negativeSum = negativeSum.least();
    return prices;
}

} // namespace caracole::circuit
