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

/// Lin and Kernighan's search with 3-opt steps: makes chains of exchanges while they shorten a
/// cycle, then kicks it with a double bridge and keeps the result unless it is longer.
class LocalSearch {
public:
    /// `tie` is an edge that every cycle has and keeps.
    LocalSearch(const CostMatrix& costs, std::optional<Edge> tie, SearchContext& context);

    /// Each node's edges to its nearest few. Many come twice.
    std::vector<Edge> nearEdges(int perNode) const;

    /// Call for both ends of an edge whose cost has changed, and then `start` again.
    void findNeighbours(int node);

    /// Starts from this cycle, and improves it until no exchange at the `weakNodes`, or at the
    /// nodes that those exchanges touch, does.
    void start(std::span<const int> cycle, std::span<const int> weakNodes);
    void kickNear(int node, Random& random);
    /// The nodes whose next edge is dearer than the cheapest at either of its ends.
    std::vector<int> dearPlaces() const;

    std::span<const int> cycle() const { return ring_.nodes(); }
    std::int64_t cost() const { return cost_; }

private:
    /// Only edges to these are tried as new ones.
    static constexpr int mostNeighbours = 10;

    struct Neighbour {
        int node;
        int cost;
    };
    struct Exchange {
        /// How the pieces go back together. A single reversal has t4 for its t5 and t6.
        enum class Kind { Reverse, ReverseTwice, SwapPieces, ReversePieces };

        Kind kind = Kind::Reverse;
        int t1 = 0;
        int t2 = 0;
        int t3 = 0;
        int t4 = 0;
        int t5 = 0;
        int t6 = 0;
        /// Of the whole chain, before t6-t1 closes the cycle.
        int gain = 0;
    };
    struct Reversal {
        int before;
        int first;
        int last;
    };

    std::span<const Neighbour> neighbours(int node) const {
        return std::span(neighbours_).subspan(node * neighbourCount_, neighbourCount_);
    }
    bool isTie(int one, int other) const {
        return (one == tie_.from && other == tie_.to) || (one == tie_.to && other == tie_.from);
    }
    /// What taking an edge out gains.
    int saving(int one, int other) const;

    void descend();
    bool improve(int t1, int t2);
    bool findExchange(int t1, int t2, int gain);
    bool closePath(Exchange exchange, int direction);
    bool closeSplit(Exchange exchange, int direction);
    bool consider(Exchange exchange, Exchange::Kind kind, int t5, int t6, int cost);
    void apply(const Exchange& exchange);
    void reverse(int before, int first, int last);
    void undoTo(std::size_t reversalCount);
    void wake(int node);

    const CostMatrix* costs_;
    Edge tie_;
    SearchContext* context_;
    int neighbourCount_;
    std::vector<Neighbour> neighbours_;
    Ring ring_{{}};
    std::vector<Reversal> reversals_;
    std::vector<Exchange> chain_;
    /// The exchange that improves the cycle, or failing that the one with the most gain.
    Exchange chosen_;
    std::int64_t cost_ = 0;

    std::vector<int> awake_;
    std::vector<char> isAwake_;
};

} // namespace caracole::circuit
