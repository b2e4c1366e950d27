#pragma once

#include "app/graph/square_graph.h"

#include <QPointF>

#include <atomic>
#include <optional>
#include <vector>

namespace caracole {

/// A graph, untangled. `GraphGeometry` fits it to a surface.
struct GraphLayout {
    /// Nodes that moves connect, drawn around the origin with edges about 1 long.
    struct Component {
        std::vector<int> nodes;
        /// One for each of `nodes`.
        std::vector<QPointF> points;
    };

    SquareGraph graph;
    /// The largest first.
    std::vector<Component> components;
};

/// Gives the same layout on every run, on any thread. Returns nothing soon after `stop` is set.
std::optional<GraphLayout> untangle(SquareGraph graph, const std::atomic<bool>* stop = nullptr);

} // namespace caracole
