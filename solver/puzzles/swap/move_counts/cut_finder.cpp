#include "solver/puzzles/swap/move_counts/cut_finder.h"

#include "solver/puzzles/swap/move_counts/projection.h"
#include "solver/search/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace caracole::swapping {
namespace {

// If the usage is that of a solution, or an average of solutions, then plans with shares that sum
// to 1 fit within it. So pack as much of plans as fits; if that is less than 1, the dual values of
// the packing are the weights wanted. The plans are generated as needed, each the lightest under
// the current duals.
//
// Thousands of these programs, of a dozen rows each, are solved for one round of cuts. Setting up
// the general solver would take longer than this plain simplex method, and no proof rests on it.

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

/// Weights for the projection's used moves under which their usage weighs clearly less than any
/// plan, if there are such.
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

/// Groups of five cost more time than their cuts save.
constexpr int largestGroup = 4;
constexpr std::size_t mostGroups = 3000;
constexpr std::size_t mostRemembered = 1 << 18;

} // namespace

CutFinder::CutFinder(const Task& task, const Arcs& arcs)
    : task_(task), arcs_(arcs), projection_(task, arcs), links_(task.graph().size(), task.memory()),
      fingerprints_(task.graph().size(), task.memory()), foundSound_(task.memory()) {}

std::vector<lp::Row> CutFinder::findCuts(const Point& point) {
    if (foundSound_.size() > mostRemembered) {
        foundSound_.clear();
    }
    linkNodes(point);
    std::pmr::vector<Group> groups(task_.memory());
    for (int node = 0; node < task_.graph().size(); ++node) {
        if (!links_[node].empty()) {
            groups.emplace_back(1, node);
        }
    }
    std::vector<lp::Row> cuts;
    for (int size = 2; size <= largestGroup && cuts.empty(); ++size) {
        groups = enlarged(groups);
        std::erase_if(groups, [&](const Group& group) {
            const std::uint64_t fingerprint = fingerprintOf(group);
            if (foundSound_.contains(fingerprint)) {
                return false;
            }
            std::optional<lp::Row> cut = cutOn(group, point);
            if (cut) {
                cuts.push_back(std::move(*cut));
            } else {
                foundSound_.insert(fingerprint);
            }
            return cut.has_value();
        });
    }
    return cuts;
}

std::optional<lp::Row> CutFinder::cutOn(std::span<const int> nodes, const Point& point) {
    if (!projection_.focusOn(nodes, point.counts)) {
        return std::nullopt;
    }
    const auto weights = findViolatedWeights(projection_, task_.context());
    if (!weights) {
        return std::nullopt;
    }
    lp::Row cut = projection_.cut(*weights, point.reducedCosts);
    double weight = 0;
    for (const lp::Term term : cut.terms) {
        weight += term.coefficient * point.counts[term.index];
    }
    constexpr double leastViolation = 0.01;
    return weight < cut.lower - leastViolation ? std::optional(std::move(cut)) : std::nullopt;
}

void CutFinder::linkNodes(const Point& point) {
    task_.context().poll(arcs_.size() / 8);
    for (int node = 0; node < task_.graph().size(); ++node) {
        links_[node].clear();
        fingerprints_[node] = scramble(node + 1);
        arcs_.forEachMade(node, point.counts, [&](int arc, int other) {
            if (std::ranges::count(links_[node], other) == 0) {
                links_[node].push_back(other);
            }
            const std::uint64_t hundredths = std::lround(point.counts[arc] * 100);
            fingerprints_[node] = scramble(scramble(fingerprints_[node] + arc) + hundredths);
        });
    }
}

/// Each group with one linked node more.
std::pmr::vector<CutFinder::Group>
CutFinder::enlarged(const std::pmr::vector<Group>& groups) const {
    std::pmr::vector<Group> larger(task_.memory());
    std::pmr::unordered_set<std::uint64_t> seen(task_.memory());
    for (const Group& group : groups) {
        const std::uint64_t fingerprint = fingerprintOf(group);
        for (const int member : group) {
            for (const int node : links_[member]) {
                task_.context().poll(2);
                if (larger.size() < mostGroups && std::ranges::count(group, node) == 0 &&
                    seen.insert(fingerprint + fingerprints_[node]).second) {
                    Group& next = larger.emplace_back(group.size() + 1, node);
                    std::ranges::copy(group, next.begin());
                }
            }
        }
    }
    return larger;
}

std::uint64_t CutFinder::fingerprintOf(const Group& group) const {
    std::uint64_t sum = 0;
    for (const int node : group) {
        sum += fingerprints_[node];
    }
    return sum;
}

} // namespace caracole::swapping
