#pragma once

#include "solver/engines/circuit/cost_matrix.h"
#include "solver/engines/circuit/problem.h"
#include "solver/search/context.h"
#include "solver/search/random.h"

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace caracole::circuit {

/// A cycle through the nodes 0 to `size` - 1, as an array and its inverse.
class Ring {
public:
    explicit Ring(std::span<const int> nodes)
        : nodes_(nodes.begin(), nodes.end()), places_(nodes.size()) {
        for (int place = 0; place < size(); ++place) {
            places_[nodes_[place]] = place;
        }
    }

    int size() const { return static_cast<int>(nodes_.size()); }
    std::span<const int> nodes() const { return nodes_; }
    int place(int node) const { return places_[node]; }

    /// The neighbour in a direction, which is 1 or -1.
    int next(int node, int direction = 1) const { return nodes_[wrap(places_[node] + direction)]; }

    /// Whether the way from `first` to `last` in this direction passes `node`, its ends included.
    bool isBetween(int first, int node, int last, int direction) const {
        return wrap((places_[node] - places_[first]) * direction) <=
               wrap((places_[last] - places_[first]) * direction);
    }

    /// Turns "before, first … last" into "before, last … first". It may reverse the rest of the
    /// ring instead, which gives the same cycle in the other direction.
    void reverse(int before, int first, int last) {
        if (next(before) != first) {
            std::swap(first, last);
        }
        int left = places_[first];
        int right = places_[last];
        int length = wrap(right - left) + 1;
        if (2 * length > size()) {
            left = wrap(std::exchange(right, wrap(left - 1)) + 1);
            length = size() - length;
        }
        for (; length > 1; length -= 2) {
            std::swap(nodes_[left], nodes_[right]);
            places_[nodes_[left]] = left;
            places_[nodes_[right]] = right;
            left = left + 1 == size() ? 0 : left + 1;
            right = (right == 0 ? size() : right) - 1;
        }
    }

private:
    int wrap(int place) const {
        return place + (place < 0 ? size() : 0) - (place >= size() ? size() : 0);
    }

    std::vector<int> nodes_;
    std::vector<int> places_;
};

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
