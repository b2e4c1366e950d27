#pragma once

#include "solver/engines/circuit/cost_matrix.h"
#include "solver/engines/circuit/problem.h"
#include "solver/engines/circuit/ring.h"
#include "solver/search/context.h"
#include "solver/search/random.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace caracole::circuit {

/// Chained 3-opt: exchanges two or three edges while that shortens a cycle, then kicks it with a
/// double bridge and keeps the result unless it is longer.
class LocalSearch {
public:
    /// `tie` is an edge that every cycle has and keeps.
    LocalSearch(const CostMatrix& costs, std::optional<Edge> tie, SearchContext& context);

    /// Each node's edges to its nearest few, each edge once. Only those are tried as new edges.
    std::vector<Edge> nearEdges() const;

    /// Starts from this cycle, and improves it until no exchange at the `weakNodes`, or at the
    /// nodes that those exchanges touch, does.
    void start(std::span<const int> cycle, std::span<const int> weakNodes);
    void kickNear(int node, Random& random);

    std::span<const int> cycle() const { return ring_.nodes(); }
    std::int64_t cost() const { return cost_; }

private:
    struct Neighbour {
        int node;
        int cost;
    };
    /// The edges t1-t2 and t3-t4 are out, and t2-t3 is in, which has gained so much.
    struct Opening {
        int t1;
        int t2;
        int t3;
        int t4;
        int direction;
        int gain;
    };

    std::span<const Neighbour> neighbours(int node) const {
        return std::span(neighbours_).subspan(node * neighbourCount_, neighbourCount_);
    }
    bool isTie(int one, int other) const {
        return (one == tie_.from && other == tie_.to) || (one == tie_.to && other == tie_.from);
    }
    /// What taking an edge out gains.
    int saving(int one, int other) const;

    void findNeighbours();
    void descend();
    bool improveAt(int t1, int direction);
    bool closePath(const Opening& opening);
    bool closeSplit(const Opening& opening);
    bool accept(int gain, std::initializer_list<int> touched);
    void wake(int node);

    const CostMatrix* costs_;
    Edge tie_;
    SearchContext* context_;
    int neighbourCount_;
    std::vector<Neighbour> neighbours_;
    Ring ring_{{}};
    Ring beforeKick_{{}};
    std::int64_t cost_ = 0;
    std::vector<int> awake_;
    std::vector<char> isAwake_;
};

} // namespace caracole::circuit
