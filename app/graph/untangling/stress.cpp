#include "app/graph/untangling/drawing.h"

#include <algorithm>

namespace caracole::untangling {
namespace {

/// The weighted mean of where each other node would have this one.
QPointF wantedPlace(const Network& network, const Drawing& drawing, int node) {
    const std::vector<int>& distances = network.distances(node);
    QPointF sum;
    double weights = 0;
    for (int other = 0; other < network.size(); ++other) {
        if (other != node) {
            const double wanted = distances[other];
            const double weight = 1 / (wanted * wanted);
            const QPointF away = drawing[node] - drawing[other];
            sum += (drawing[other] + away * (wanted / std::max(lengthOf(away), 1e-9))) * weight;
            weights += weight;
        }
    }
    return sum / weights;
}

} // namespace

void relaxStress(const Network& network, Drawing& drawing) {
    constexpr int mostSweeps = 200;
    constexpr double settled = 5e-4;
    // Overshooting each step settles several times sooner.
    constexpr double overshoot = 1.6;
    for (int sweep = 0; sweep < mostSweeps && !network.isStopped(); ++sweep) {
        double longestStep = 0;
        for (int node = 0; node < network.size(); ++node) {
            const QPointF step = wantedPlace(network, drawing, node) - drawing[node];
            drawing[node] += step * overshoot;
            longestStep = std::max(longestStep, lengthOf(step));
        }
        if (longestStep < settled) {
            break;
        }
    }
}

void separateNodes(const Network& network, Drawing& drawing) {
    constexpr int sweeps = 40;
    constexpr double room = 0.6;
    for (int sweep = 0; sweep < sweeps && !network.isStopped(); ++sweep) {
        for (int node = 0; node < network.size(); ++node) {
            for (int other = 0; other < node; ++other) {
                const QPointF away = drawing[node] - drawing[other];
                if (const double distance = lengthOf(away); distance < room) {
                    const QPointF direction = distance > 0 ? away / distance : unitAt(node);
                    drawing[node] += direction * (room - distance) / 2;
                    drawing[other] -= direction * (room - distance) / 2;
                }
            }
        }
    }
}

} // namespace caracole::untangling
