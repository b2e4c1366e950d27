#include "app/graph/square_graph.h"

#include "solver/study/maps/distance_map.h"

#include <algorithm>

namespace caracole {
namespace {

void addEdgesFrom(int node, const Board& board, const Movement& movement, SquareGraph& graph) {
    const Square from = graph.squares[node];
    if (!movement.canLand(board, from)) {
        return;
    }
    movement.rays().walk(from, [&](Square to) {
        const bool isEdge = from < to && movement.canLand(board, to);
        if (isEdge) {
            graph.edges.push_back({node, graph.nodeOf(to).value()});
        }
        return isEdge;
    });
}

} // namespace

std::optional<SquareGraph> SquareGraph::of(const Scene& scene) {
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
    const Movement movement(scene.men, scene.traits);
    for (int node = 0; node < graph.size(); ++node) {
        addEdgesFrom(node, board, movement, graph);
        if (graph.edges.size() > mostEdges) {
            return std::nullopt;
        }
    }
    std::sort(graph.edges.begin(), graph.edges.end());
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
