#include "app/graph/square_graph.h"

#include "solver/study/maps/distance_map.h"

#include <algorithm>
#include <set>

namespace caracole {
namespace {

void addEdgesFrom(int node, const Board& board, const Movement& movement, const SquareGraph& graph,
                  std::set<GraphEdge>& edges) {
    const Square from = graph.squares[node];
    if (!movement.canLand(board, from)) {
        return;
    }
    movement.rays().walk(from, [&](Square to) {
        if (movement.canLand(board, to)) {
            const int other = graph.nodeOf(to).value();
            edges.insert({std::min(node, other), std::max(node, other)});
        }
        return movement.canEnter(board, to);
    });
}

} // namespace

std::optional<SquareGraph> SquareGraph::of(const Scene& scene, const std::optional<Piece>& only) {
    const Board& board = *scene.board;
    const std::string_view letters = board.letters();
    SquareGraph graph;
    for (auto index = letters.find_first_not_of(letter::hole); index != std::string_view::npos;
         index = letters.find_first_not_of(letter::hole, index + 1)) {
        if (graph.size() == mostNodes) {
            return std::nullopt;
        }
        graph.squares.push_back(board.square(static_cast<int>(index)));
    }
    std::set<GraphEdge> edges;
    for (const Man* mover : moversOn(board, scene.men)) {
        const Movement movement(scene.men, scene.traits, *mover);
        for (int node = 0; node < graph.size() && (!only || only == mover->piece()); ++node) {
            addEdgesFrom(node, board, movement, graph, edges);
            if (edges.size() > mostEdges) {
                return std::nullopt;
            }
        }
    }
    graph.edges.assign(edges.begin(), edges.end());
    return graph;
}

Message SquareGraph::whyTooLarge() {
    return phrase("Graph", "This board is too large to draw as a graph. The limit is %1 squares "
                           "and %2 moves between them.")
        .arg(mostNodes)
        .arg(mostEdges);
}

std::optional<int> SquareGraph::nodeOf(Square square) const {
    const auto found = std::lower_bound(squares.begin(), squares.end(), square);
    if (found == squares.end() || *found != square) {
        return std::nullopt;
    }
    return static_cast<int>(found - squares.begin());
}

bool SquareGraph::joins(Square one, Square other) const {
    const auto [first, second] = std::minmax(one, other);
    return std::ranges::binary_search(edges,
                                      GraphEdge{nodeOf(first).value(), nodeOf(second).value()});
}

std::vector<int> SquareGraph::neighboursOf(int node) const {
    std::vector<int> neighbours;
    for (const auto [first, second] : edges) {
        if (first == node || second == node) {
            neighbours.push_back(first == node ? second : first);
        }
    }
    return neighbours;
}

} // namespace caracole
