// If the usage is that of a solution, or an average of solutions, then plans with shares that sum
// to 1 fit within it. So pack as much of plans as fits; if that is less than 1, the dual values of
// the packing are the weights wanted. The plans are generated as needed, each the lightest under
// the current duals.
//
// Thousands of these programs, of a dozen rows each, are solved for one round of cuts. Setting up
// the general solver would take longer than this plain simplex method, and no proof rests on it.

#include "solver/puzzles/swap/move_counts/plan_packing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace caracole::swapping {
namespace {

/// Maximises the sum of the plans' shares, with one row for each move.
class Packing {
public:
    explicit Packing(std::span<const double> usage)
        : size_(static_cast<int>(usage.size())), inverse_(size_ * size_),
          values_(usage.begin(), usage.end()), duals_(size_), direction_(size_) {
        for (int row = 0; row < size_; ++row) {
            inverseRow(row)[row] = 1;
        }
    }

    double packed() const { return packed_; }
    const std::vector<double>& duals() const { return duals_; }

    /// Brings a column into the basis. Returns false if it gains nothing.
    bool enter(const std::vector<int>& column, double worth) {
        const double gain = worth - dot(column, duals_.data());
        if (gain < tolerance) {
            return false;
        }
        std::optional<int> leaving;
        for (int row = 0; row < size_; ++row) {
            direction_[row] = dot(column, inverseRow(row));
            if (direction_[row] > tolerance && (!leaving || room(row) < room(*leaving))) {
                leaving = row;
            }
        }
        if (leaving) {
            pivot(*leaving, gain);
        } else {
            packed_ = lp::infinity;
        }
        return true;
    }

private:
    double* inverseRow(int row) { return inverse_.data() + row * size_; }
    double room(int row) const { return values_[row] / direction_[row]; }

    static double dot(const std::vector<int>& column, const double* row) {
        return std::inner_product(column.begin(), column.end(), row, 0.0);
    }

    void addMultiple(double factor, const double* source, double* target) const {
        for (int index = 0; index < size_; ++index) {
            target[index] += factor * source[index];
        }
    }

    void pivot(int leaving, double gain) {
        const double share = room(leaving);
        double* pivotRow = inverseRow(leaving);
        for (int index = 0; index < size_; ++index) {
            pivotRow[index] /= direction_[leaving];
        }
        for (int row = 0; row < size_; ++row) {
            if (row != leaving && direction_[row] != 0) {
                addMultiple(-direction_[row], pivotRow, inverseRow(row));
                values_[row] -= direction_[row] * share;
            }
        }
        values_[leaving] = share;
        addMultiple(gain, pivotRow, duals_.data());
        packed_ += gain * share;
    }

    int size_;
    std::vector<double> inverse_;
    std::vector<double> values_;
    std::vector<double> duals_;
    std::vector<double> direction_;
    double packed_ = 0;
};

} // namespace

std::optional<std::vector<int>> findViolatedWeights(Projection& projection,
                                                    SearchContext& context) {
    constexpr double enough = 0.95;
    constexpr int mostPivots = 100;
    const int size = static_cast<int>(projection.usage().size());
    Packing packing(projection.usage());
    std::vector<int> weights(size);
    for (int pivots = 0; pivots < mostPivots && packing.packed() < enough; ++pivots) {
        context.poll(4 + size * size / 32);
        const auto lowest = std::ranges::min_element(packing.duals());
        if (lowest != packing.duals().end() && *lowest < -tolerance) {
            std::vector<int> slack(size);
            slack[lowest - packing.duals().begin()] = 1;
            packing.enter(slack, 0);
            continue;
        }
        std::ranges::transform(packing.duals(), weights.begin(), [](double dual) {
            return static_cast<int>(std::lround(std::clamp(dual, 0.0, 1.0) * Projection::unit));
        });
        const auto plan = projection.lightestPlan(weights);
        if (!plan || !packing.enter(*plan, 1)) {
            return weights;
        }
    }
    return std::nullopt;
}

} // namespace caracole::swapping
