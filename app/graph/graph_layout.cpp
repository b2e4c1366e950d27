#include "app/graph/graph_layout.h"

#include "app/graph/untangling/drawing.h"
#include "solver/engines/disjoint_sets.h"

#include <algorithm>
#include <map>

namespace caracole {
namespace {

std::vector<GraphLayout::Component> componentsOf(const SquareGraph& graph) {
    DisjointSets sets(graph.size(), std::pmr::get_default_resource());
    for (const auto [first, second] : graph.edges) {
        sets.unite(first, second);
    }
    std::vector<GraphLayout::Component> components;
    std::map<int, std::size_t> indexOfRoot;
    for (int node = 0; node < graph.size(); ++node) {
        const auto [entry, isNew] = indexOfRoot.emplace(sets.find(node), components.size());
        if (isNew) {
            components.emplace_back();
        }
        const Square square = graph.squares[node];
        components[entry->second].nodes.push_back(node);
        components[entry->second].points.emplace_back(square.column, square.row);
    }
    std::stable_sort(components.begin(), components.end(), [](const auto& one, const auto& other) {
        return one.nodes.size() > other.nodes.size();
    });
    return components;
}

/// The edges among these nodes, numbered by their place in the list.
std::vector<GraphEdge> edgesAmong(const std::vector<int>& nodes, const SquareGraph& graph) {
    const auto placeOf = [&](int node) {
        return static_cast<int>(std::lower_bound(nodes.begin(), nodes.end(), node) - nodes.begin());
    };
    std::vector<GraphEdge> edges;
    for (const auto [first, second] : graph.edges) {
        if (std::binary_search(nodes.begin(), nodes.end(), first)) {
            edges.push_back({placeOf(first), placeOf(second)});
        }
    }
    return edges;
}

} // namespace

std::optional<GraphLayout> untangle(SquareGraph graph, const std::atomic<bool>* stop) {
    std::vector<GraphLayout::Component> components = componentsOf(graph);
    for (auto& [nodes, points] : components) {
        const untangling::Network network(static_cast<int>(nodes.size()), edgesAmong(nodes, graph),
                                          stop);
        points = untangling::bestDrawing(network, points);
        if (network.isStopped()) {
            return std::nullopt;
        }
    }
    return GraphLayout{std::move(graph), std::move(components)};
}

} // namespace caracole
