#pragma once

#include "solver/engines/move_graph.h"
#include "solver/model/route_rules.h"

namespace caracole {

/// The graph of a route that visits no square twice, and what is left of it as the route grows.
class RouteGraph {
public:
    /// Where a route stands. `isFree` has an entry for each node.
    struct Front {
        int head = 0;
        std::vector<char> isFree;
        /// The nodes on which a closed route may end, to step back to its first.
        std::vector<char> canClose;
    };

    RouteGraph(const Board& board, const RouteRules& rules, SearchContext& context);

    const MoveGraph& moves() const { return moves_; }
    bool isDirected() const { return isDirected_; }
    bool mustClose() const { return mustClose_; }
    const std::vector<int>& exits(int node) const { return exits_[node]; }
    const std::vector<int>& entries(int node) const { return entries_[node]; }

    /// False only if the route cannot go on for `left` more squares. It clears the nodes that it
    /// finds useless from `isFree`.
    bool mayGoOn(Front& front, int left);

private:
    void findClasses();
    void keepReachable(Front& front);
    bool isPassable(const Front& front, int node) const;
    void dropDeadEnds(Front& front);

    SearchContext& context_;
    MoveGraph moves_;
    bool isDirected_;
    bool mustClose_;
    std::vector<std::vector<int>> exits_;
    std::vector<std::vector<int>> entries_;
    /// Every move leads from a class to the next, round and round: 2 for a leaper's colours.
    int classCount_ = 0;
    std::vector<int> classes_;
    std::vector<int> reached_;
    std::vector<int> doubtful_;
    std::vector<char> isReached_;
    std::vector<int> supply_;
};

} // namespace caracole
