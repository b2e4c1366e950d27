#include "app/graph/untangling/drawing.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>

#include <algorithm>
#include <numbers>
#include <set>

namespace caracole::untangling {
namespace {

/// The nodes met on a walk around a face. One may be met twice.
using Face = std::vector<int>;

/// The longest first.
std::vector<Face> facesOf(const Embedding& embedding) {
    std::vector<Face> faces;
    std::set<std::pair<int, int>> walked;
    for (int start = 0; start < std::ssize(embedding); ++start) {
        for (int to : embedding[start]) {
            Face face;
            for (int from = start; walked.emplace(from, to).second;) {
                face.push_back(from);
                const std::vector<int>& around = embedding[to];
                const auto place = std::find(around.begin(), around.end(), from) - around.begin();
                from = to;
                to = around[(place + 1) % around.size()];
            }
            if (!face.empty()) {
                faces.push_back(std::move(face));
            }
        }
    }
    std::stable_sort(faces.begin(), faces.end(),
                     [](const Face& one, const Face& other) { return one.size() > other.size(); });
    return faces;
}

/// A graph with each face filled by triangles. Tutte (1963) showed that it has no crossing once its
/// rim is pinned to a circle and every other node lies at the mean of its neighbours.
class Scaffold {
public:
    Scaffold(const Embedding& embedding, const std::vector<Face>& faces, std::size_t outerFace)
        : nodeCount_(embedding.size()), neighbours_(embedding) {
        for (std::size_t index = 0; index < faces.size(); ++index) {
            if (index != outerFace) {
                fill(faces[index]);
            }
        }
        rim_ = line(faces[outerFace]);
    }

    Drawing balanced(const Network& network) const {
        constexpr int mostSweeps = 2000;
        constexpr double overshoot = 1.7;
        const int rimLength = size() - rim_;
        const double radius = 1.5 * std::sqrt(network.size());
        Drawing drawing(size());
        for (int index = 0; index < rimLength; ++index) {
            drawing[rim_ + index] = unitAt(2 * std::numbers::pi * index / rimLength) * radius;
        }
        double moved = 1;
        for (int sweep = 0; sweep < mostSweeps && moved > 1e-6 && !network.isStopped(); ++sweep) {
            moved = 0;
            for (int node = 0; node < rim_; ++node) {
                QPointF pull;
                for (const int neighbour : neighbours_[node]) {
                    pull += drawing[neighbour] - drawing[node];
                }
                drawing[node] += pull * (overshoot / static_cast<double>(neighbours_[node].size()));
                moved = std::max(moved, pull.manhattanLength());
            }
        }
        drawing.resize(nodeCount_);
        return drawing;
    }

private:
    int size() const { return static_cast<int>(neighbours_.size()); }

    void join(int one, int other) {
        neighbours_[one].push_back(other);
        neighbours_[other].push_back(one);
    }

    /// Adds a ring inside a face, which unlike the face meets no node twice. Returns its first
    /// node.
    int line(const Face& face) {
        const int first = size();
        const int length = static_cast<int>(face.size());
        neighbours_.resize(first + length);
        for (int index = 0; index < length; ++index) {
            const int next = (index + 1) % length;
            join(first + index, face[index]);
            join(first + index, face[next]);
            join(first + index, first + next);
        }
        return first;
    }

    void fill(const Face& face) {
        const int first = line(face);
        const int hub = size();
        neighbours_.emplace_back();
        for (int node = first; node < hub; ++node) {
            join(node, hub);
        }
    }

    std::size_t nodeCount_;
    std::vector<std::vector<int>> neighbours_;
    /// The pinned nodes are this one and all after it.
    int rim_ = 0;
};

} // namespace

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

std::vector<Drawing> planarDrawings(const Network& network, int most, Random& random) {
    std::vector<Drawing> drawings;
    std::vector<GraphEdge> edges = network.edges();
    for (int attempt = 0; attempt < most; ++attempt) {
        const std::optional<Embedding> embedding = planarEmbedding(network.size(), edges);
        if (!embedding) {
            break;
        }
        const std::vector<Face> faces = facesOf(*embedding);
        // A long face outside leaves the most room inside.
        const std::size_t outerFace = attempt % 3 == 2 ? 1 % faces.size() : 0;
        drawings.push_back(Scaffold(*embedding, faces, outerFace).balanced(network));
        random.shuffle(edges);
    }
    return drawings;
}

} // namespace caracole::untangling
