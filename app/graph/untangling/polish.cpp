#include "app/graph/untangling/drawing.h"

#include <algorithm>

namespace caracole::untangling {
namespace {

constexpr double roomBetweenNodes = 0.9;
constexpr double roomBesideEdges = 0.6;

/// The terms of a drawing's cost that depend on one node.
struct Cost {
    double value = 0;
    /// The way in which moving the node raises the value.
    QPointF slope;

    void addStress(QPointF away, double wanted) {
        const double distance = std::max(lengthOf(away), 1e-9);
        const double excess = distance / wanted - 1;
        value += excess * excess;
        slope += away * (2 * excess / (wanted * distance));
    }

    /// Rises steeply as a gap closes. `share` is how much of the node's movement widens it.
    void addCrowding(QPointF away, double room, double share) {
        constexpr double stiffness = 3;
        constexpr double softening = 0.05;
        const double gap = std::max(lengthOf(away), 1e-9);
        if (gap < room) {
            const double ratio = (room - gap) / (gap + softening);
            value += stiffness * ratio * (room - gap);
            slope -= away * (share * stiffness * ratio * (2 + ratio) / gap);
        }
    }
};

/// Moves one node at a time, and only where that lowers the cost.
class Polisher {
public:
    Polisher(const Network& network, Drawing& drawing, double crossingCost)
        : network_(network), drawing_(drawing), crossingCost_(crossingCost),
          strides_(network.size(), 0.1) {}

    /// A step downhill. Returns what it gained.
    double slide(int node) {
        const Cost cost = costAt(node, drawing_[node]);
        const double steepness = std::max(lengthOf(cost.slope), 1e-9);
        const double step = std::min(strides_[node] * steepness, 0.3);
        const double gain = tryPlace(node, drawing_[node] - cost.slope * (step / steepness), cost);
        strides_[node] = gain > 0 ? std::min(strides_[node] * 1.3, 0.4) : step / steepness / 2;
        return gain;
    }

    /// A leap to somewhere near a neighbour, which may be in another face.
    double leap(int node, Random& random) {
        const QPointF anchor = drawing_[random.pick(network_.neighbours(node))];
        const QPointF place = anchor + unitAt(random.below(628) / 100.0) * 0.9;
        return tryPlace(node, place, costAt(node, drawing_[node]));
    }

    double totalCost() const {
        Cost cost;
        for (int node = 0; node < network_.size(); ++node) {
            addPairs(node, drawing_[node], node, cost);
            addEdgesBeside(node, drawing_[node], cost);
        }
        return cost.value + crossingCost_ * crossingCount(network_.edges(), drawing_);
    }

private:
    double tryPlace(int node, QPointF place, const Cost& now) {
        double gain = now.value - costAt(node, place).value;
        const int crossings = crossingsAt(node, drawing_[node]);
        if (gain + crossingCost_ * crossings > 0) {
            gain += crossingCost_ * (crossings - crossingsAt(node, place));
        }
        if (gain <= 0) {
            return 0;
        }
        drawing_[node] = place;
        return gain;
    }

    /// With the nodes numbered below `end`.
    void addPairs(int node, QPointF place, int end, Cost& cost) const {
        const std::vector<int>& distances = network_.distances(node);
        for (int other = 0; other < end; ++other) {
            if (other != node) {
                const QPointF away = place - drawing_[other];
                cost.addStress(away, distances[other]);
                cost.addCrowding(away, roomBetweenNodes, 1);
            }
        }
    }

    void addEdgesBeside(int node, QPointF place, Cost& cost) const {
        for (const auto [first, second] : network_.edges()) {
            if (first != node && second != node) {
                const QPointF from = drawing_[first];
                const QPointF to = drawing_[second];
                cost.addCrowding(place - from - (to - from) * footOn(from, to, place),
                                 roomBesideEdges, 1);
            }
        }
    }

    Cost costAt(int node, QPointF place) const {
        Cost cost;
        addPairs(node, place, network_.size(), cost);
        addEdgesBeside(node, place, cost);
        for (const int neighbour : network_.neighbours(node)) {
            const QPointF end = drawing_[neighbour];
            for (int other = 0; other < network_.size(); ++other) {
                if (other != node && other != neighbour) {
                    const double foot = footOn(end, place, drawing_[other]);
                    cost.addCrowding(end + (place - end) * foot - drawing_[other], roomBesideEdges,
                                     foot);
                }
            }
        }
        return cost;
    }

    int crossingsAt(int node, QPointF place) const {
        int count = 0;
        for (const auto [first, second] : network_.edges()) {
            if (first == node || second == node) {
                continue;
            }
            for (const int neighbour : network_.neighbours(node)) {
                count += static_cast<int>(
                    neighbour != first && neighbour != second &&
                    segmentsCross(place, drawing_[neighbour], drawing_[first], drawing_[second]));
            }
        }
        return count;
    }

    const Network& network_;
    Drawing& drawing_;
    double crossingCost_;
    /// How far each node steps for its slope: longer after a success, shorter after a failure.
    std::vector<double> strides_;
};

} // namespace

double polish(const Network& network, Drawing& drawing, double crossingCost, Random& random) {
    constexpr int mostSweeps = 240;
    constexpr int sweepsInRound = 8;
    constexpr double settled = 2e-4;
    Polisher polisher(network, drawing, crossingCost);
    double gain = 0;
    for (int sweep = 1; sweep <= mostSweeps && !network.isStopped(); ++sweep) {
        for (int node = 0; node < network.size(); ++node) {
            gain += polisher.slide(node);
            if (sweep % 3 == 0) {
                gain += polisher.leap(node, random);
            }
        }
        if (sweep % sweepsInRound == 0) {
            if (gain < settled) {
                break;
            }
            gain = 0;
        }
    }
    return polisher.totalCost();
}

} // namespace caracole::untangling
