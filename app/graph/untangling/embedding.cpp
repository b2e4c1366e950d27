#include "app/graph/untangling/embedding.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>

namespace caracole::untangling {

std::optional<Embedding> planarEmbedding(int nodeCount, const std::vector<GraphEdge>& edges) {
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
    Graph graph(nodeCount);
    for (const auto [first, second] : edges) {
        boost::add_edge(first, second, graph);
    }
    std::vector<std::vector<Graph::edge_descriptor>> around(nodeCount);
    const bool isPlanar =
        boost::boyer_myrvold_planarity_test(boost::boyer_myrvold_params::graph = graph,
                                            boost::boyer_myrvold_params::embedding = around.data());
    if (!isPlanar) {
        return std::nullopt;
    }
    Embedding embedding(nodeCount);
    for (int node = 0; node < nodeCount; ++node) {
        for (const auto& edge : around[node]) {
            const auto source = static_cast<int>(boost::source(edge, graph));
            const auto target = static_cast<int>(boost::target(edge, graph));
            embedding[node].push_back(source == node ? target : source);
        }
    }
    return embedding;
}

} // namespace caracole::untangling
