#include "app/graph/untangling/drawing.h"

#include <algorithm>
#include <numbers>

namespace caracole::untangling {
namespace {

/// A longer line would leave its nodes too small to read.
constexpr int longestStraightSpine = 12;

int farthestFrom(const Network& network, int node) {
    const std::vector<int>& distances = network.distances(node);
    return static_cast<int>(std::max_element(distances.begin(), distances.end()) -
                            distances.begin());
}

/// Bends the x axis into a horseshoe, with positive y outside it.
void bend(Drawing& drawing, int spineLength) {
    const double radius = (spineLength + 2) / (2 * std::numbers::pi);
    for (QPointF& point : drawing) {
        const double angle = (point.x() - spineLength / 2.0) / radius - std::numbers::pi / 2;
        point = unitAt(angle) * (radius + point.y());
    }
}

} // namespace

std::optional<Drawing> combDrawing(const Network& network) {
    if (std::ssize(network.edges()) >= network.size()) {
        return std::nullopt;
    }
    // The spine is the tree's longest path.
    const int head = farthestFrom(network, 0);
    const int tail = farthestFrom(network, head);
    const int length = network.distances(head)[tail];
    const bool isBent = length > longestStraightSpine;

    Drawing drawing(network.size());
    std::vector<std::vector<int>> spursAt(length + 1);
    for (int node = 0; node < network.size(); ++node) {
        const int depth =
            (network.distances(head)[node] + network.distances(tail)[node] - length) / 2;
        const int along = network.distances(head)[node] - depth;
        const int mostNeighbours = depth > 0 ? 2 : 4 - static_cast<int>(isBent);
        if (std::ssize(network.neighbours(node)) > mostNeighbours) {
            return std::nullopt;
        }
        drawing[node] = QPointF(along, depth);
        if (depth == 1) {
            spursAt[along].push_back(node);
        }
    }
    for (int node = 0; node < network.size(); ++node) {
        QPointF& point = drawing[node];
        const std::vector<int>& spurs = spursAt[static_cast<int>(point.x())];
        if (spurs.size() == 2 && network.distances(node)[spurs[1]] < point.y()) {
            point.ry() *= -1;
        }
    }
    if (isBent) {
        bend(drawing, length);
    }
    const QPointF centre = boundsOf(drawing).center();
    for (QPointF& point : drawing) {
        point -= centre;
    }
    return drawing;
}

} // namespace caracole::untangling
