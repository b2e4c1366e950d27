#pragma once

#include "solver/model/solution.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <vector>

namespace caracole {

/// An integer of any size.
using BigCount = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                               boost::multiprecision::et_off>;

/// Reads decimal digits, after a plus sign or none.
std::optional<BigCount> parseBigCount(std::string_view text);

/// Many solutions in little room: the paths through a graph without cycles, from its last node to
/// node 0. An edge holds moves. It is one step of a solution, unless the set has a `Threader`.
class SolutionSet {
public:
    static constexpr int finish = 0;

    struct Edge {
        int target = finish;
        int firstMove = 0;
        int moveCount = 0;
    };
    /// Makes the route out of a path's moves, which come in any order and direction.
    using Threader = std::function<Solution(std::span<const Move>)>;

    /// `first` is the square of the puzzle's walker, if it has one.
    explicit SolutionSet(std::optional<Square> first = {}) : first_(first) {}
    /// With `withReverses`, each path stands for a route and then for its reverse.
    SolutionSet(Threader threader, bool withReverses);
    /// Of some routes of one length, at least one, as `Solution::route` gives them.
    static SolutionSet of(const std::set<std::vector<Square>>& routes, std::optional<Square> first);

    /// Makes an edge for a later `addNode`.
    Edge edgeTo(int target, std::span<const Move> moves);
    /// The new node is the root until another is added. With no edge, the set is empty.
    int addNode(std::span<const Edge> edges);

    std::optional<Square> first() const { return first_; }
    bool isStepByStep() const { return !threader_; }
    int root() const { return static_cast<int>(counts_.size()) - 1; }
    std::span<const Edge> edges(int node) const;
    std::span<const Move> moves(const Edge& edge) const {
        return std::span(moves_).subspan(edge.firstMove, edge.moveCount);
    }
    const BigCount& pathsFrom(int node) const { return counts_[node]; }
    BigCount size() const { return counts_.back() * (withReverses_ ? 2 : 1); }

    /// From 0. The order is the same on every run. Throws `std::out_of_range`.
    Solution at(const BigCount& index) const;
    std::size_t bytes() const;

private:
    Solution pathAt(BigCount index) const;

    std::optional<Square> first_;
    Threader threader_;
    bool withReverses_ = false;
    std::vector<BigCount> counts_{BigCount(1)};
    /// What the counts take beyond their own size.
    std::size_t digitBytes_ = 0;
    std::vector<std::size_t> firstEdge_{0, 0};
    std::vector<Edge> edges_;
    std::vector<Move> moves_;
};

/// What an engine that counts in its own way has found so far. It outlives a search that is cut
/// short.
struct Harvest {
    /// It may stop once it has found this many.
    std::optional<std::int64_t> enough{};
    /// Those found one by one, as `Solution::route` gives them.
    std::set<std::vector<Square>> routes{};
    /// Set once it is certain.
    std::optional<BigCount> total{};
    /// In place of `routes`, where they were not found one by one and memory allows.
    std::optional<SolutionSet> all{};
};

} // namespace caracole
