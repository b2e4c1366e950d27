#pragma once

#include "solver/engines/move_graph.h"
#include "solver/model/option.h"
#include "solver/model/puzzle.h"
#include "solver/puzzles/route_type.h"
#include "solver/puzzles/tour/cycle/graph.h"
#include "solver/search/context.h"

#include <vector>

namespace caracole::tour {

/// For each node, the side of the two between which every move goes. Empty if the piece has none.
Vector<std::uint8_t> sidesOf(const MoveGraph& moves, const Piece& piece, SearchContext& context);

/// A position as a graph, with a node for each square and an edge for each move that a solution
/// may hold. A square that has been passed keeps only the moves played through it, so a route from
/// the first square has to follow them, and a search needs no other notion of "part-way".
class Terrain {
public:
    Terrain(const SearchStart& position, SearchContext& context);

    const Board& board() const { return board_; }
    const RouteRules& rules() const { return rules_; }
    const Graph& graph() const { return graph_; }
    Square square(int node) const { return squares_[node]; }

    /// The nodes that every route begins with: the first square if it is fixed, and those played.
    std::span<const int> beginning() const { return beginning_; }
    /// The fixed first node, or `none`.
    int first() const { return beginning_.empty() ? none : beginning_.front(); }

    /// The node on which a route from `first` must end, or `none`.
    int last() const { return last_; }
    /// With a last square and a free start, routes are sought backwards: `first` is that square.
    bool isBackwards() const { return isBackwards_; }

    /// Hands in a route if it is the best so far. A closed one may be listed from any of its nodes
    /// and in either direction, with no node repeated.
    void offer(std::span<const int> route) const;

private:
    Graph connect(const Solution& played);

    const Board& board_;
    RouteRules rules_;
    SearchContext& context_;
    Vector<Square> squares_;
    Vector<int> beginning_;
    int last_ = none;
    bool isBackwards_ = false;
    Graph graph_;
};

} // namespace caracole::tour
