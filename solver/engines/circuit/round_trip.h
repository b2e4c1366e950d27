#pragma once

#include "solver/engines/circuit/cheapest_cycle.h"
#include "solver/engines/circuit/local_search.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace caracole::circuit {

/// Tests switch it off, since good cycles would hide a wrong bound.
inline constexpr Method localSearch{"capture-local-search"};

/// A travelling salesman's problem on four nodes or more.
struct RoundTrip {
    const CostMatrix& costs;
    /// An edge that the cycle must use.
    std::optional<Edge> tie{};
    /// See `Client`.
    int step = 1;
    std::function<bool(const Edge&, int cycleCost)> mayUse{};

    std::function<void(std::span<const int> nodes, int cost)> onCycle{};
    std::function<void(int bound)> onBound{};
};

/// Branch and cut, with a local search that starts again from the linear program's solutions.
class RoundTripSearch final : private Client {
public:
    /// Reports a first cycle.
    RoundTripSearch(RoundTrip trip, SearchContext& context);

    /// Goes on until the best cycle is proved, which it returns, or for about so much work.
    bool prove(std::int64_t work = noWorkLimit);
    /// Local search alone, which needs hardly any memory.
    void polish(int kicks);

    std::span<const int> cycle() const { return bestCycle_; }
    /// The tie, the edges of this cycle, and each node's cheapest few.
    Graph likelyEdges(std::span<const int> cycle) const;

private:
    int best() const override { return best_; }
    int bound() const override { return bound_; }
    int step() const override { return trip_.step; }
    bool mayUse(const Edge& edge, int cycleCost) const override;
    void takeCycle(std::span<const int> nodes) override;
    void takeBound(int bound) override;
    void takeHint(std::span<const Edge> edges, std::span<const double> values) override;

    int pickDearPlace();
    void keepLocalResult();

    RoundTrip trip_;
    SearchContext* context_;
    Random random_{1};
    LocalSearch local_;
    std::vector<int> bestCycle_;
    int best_ = std::numeric_limits<int>::max();
    int bound_ = 0;
    std::int64_t workBeforeProof_ = 0;
    std::int64_t hintWork_ = 0;
};

} // namespace caracole::circuit
