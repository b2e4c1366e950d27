#include "app/graph/untangling/drawing.h"
#include "solver/engines/disjoint_sets.h"

#include <algorithm>
#include <complex>
#include <limits>
#include <numbers>
#include <numeric>

namespace caracole::untangling {
namespace {

using Complex = std::complex<double>;

Complex asComplex(QPointF point) {
    return {point.x(), point.y()};
}

Drawing turned(Drawing drawing, double angle) {
    const Complex turn = std::polar(1.0, angle);
    for (QPointF& point : drawing) {
        const Complex result = asComplex(point) * turn;
        point = {result.real(), result.imag()};
    }
    return drawing;
}

/// The angle of the edges, if nearly all are parallel or at right angles, as in a grid.
std::optional<double> gridAngle(const Network& network, const Drawing& drawing) {
    Complex sum;
    for (const auto [first, second] : network.edges()) {
        sum += std::polar(1.0, 4 * std::arg(asComplex(drawing[second] - drawing[first])));
    }
    const bool isGrid = std::abs(sum) > 0.75 * static_cast<double>(network.edges().size());
    return isGrid ? std::optional(std::arg(sum) / 4) : std::nullopt;
}

/// The angle of the longest axis, if the drawing clearly has one.
std::optional<double> lengthAngle(const Drawing& drawing) {
    Complex sum;
    double spread = 0;
    for (const QPointF point : drawing) {
        sum += asComplex(point) * asComplex(point);
        spread += std::norm(asComplex(point));
    }
    return std::abs(sum) > 0.08 * spread ? std::optional(std::arg(sum) / 2) : std::nullopt;
}

/// How far, on average, a node is from the drawing's reflection in the x axis.
double asymmetry(const Drawing& drawing) {
    double sum = 0;
    for (const QPointF point : drawing) {
        double nearest = std::numeric_limits<double>::max();
        for (const QPointF other : drawing) {
            nearest = std::min(nearest, lengthOf(QPointF(point.x(), -point.y()) - other));
        }
        sum += nearest;
    }
    return sum / static_cast<double>(drawing.size());
}

/// The best mirror line through a node or the middle of an edge; of equals, the most compact.
double symmetryAngle(const Network& network, const Drawing& drawing) {
    constexpr std::size_t mostTried = 120;
    Drawing through = drawing;
    for (const auto [first, second] : network.edges()) {
        through.push_back(drawing[first] + drawing[second]);
    }
    if (through.size() > mostTried) {
        through.resize(mostTried);
        for (std::size_t index = 0; index < mostTried; ++index) {
            through[index] = unitAt(std::numbers::pi * static_cast<double>(index) / mostTried);
        }
    }
    double best = 0;
    double bestCost = std::numeric_limits<double>::max();
    for (const QPointF point : through) {
        const double angle = std::arg(asComplex(point));
        const Drawing candidate = turned(drawing, -angle);
        const QRectF bounds = boundsOf(candidate);
        const double cost = 10 * asymmetry(candidate) + bounds.width() + bounds.height();
        if (cost < bestCost && !network.isStopped()) {
            best = angle;
            bestCost = cost;
        }
    }
    return best;
}

/// Gives one x to the ends of each edge that is nearly upright. Returns how many edges those are.
int plumb(const Network& network, Drawing& drawing) {
    constexpr double mostLean = 0.17;
    DisjointSets columns(network.size(), std::pmr::get_default_resource());
    int count = 0;
    for (const auto [first, second] : network.edges()) {
        const QPointF along = drawing[second] - drawing[first];
        if (std::abs(along.x()) < mostLean * std::abs(along.y())) {
            columns.unite(first, second);
            ++count;
        }
    }
    std::vector<double> sums(network.size());
    for (int node = 0; node < network.size(); ++node) {
        sums[columns.find(node)] += drawing[node].x();
    }
    for (int node = 0; node < network.size(); ++node) {
        drawing[node].setX(sums[columns.find(node)] / columns.sizeOf(node));
    }
    return count;
}

/// Where most edges nearly follow the axes, makes them follow exactly, unless that does harm.
void squareUp(const Network& network, Drawing& drawing) {
    constexpr double longestShift = 0.15;
    Drawing squared = drawing;
    int count = 0;
    for (int axis = 0; axis < 2; ++axis) {
        count += plumb(network, squared);
        for (QPointF& point : squared) {
            point = point.transposed();
        }
    }
    const auto isNear = [](QPointF one, QPointF other) {
        return lengthOf(one - other) < longestShift;
    };
    if (2 * count > std::ssize(network.edges()) &&
        std::equal(drawing.begin(), drawing.end(), squared.begin(), isNear) &&
        crossingCount(network.edges(), squared) <= crossingCount(network.edges(), drawing)) {
        drawing = std::move(squared);
    }
}

void shift(Drawing& drawing, QPointF by) {
    for (QPointF& point : drawing) {
        point += by;
    }
}

} // namespace

void setUpright(const Network& network, Drawing& drawing) {
    shift(drawing, -std::accumulate(drawing.begin(), drawing.end(), QPointF()) / network.size());
    std::optional<double> angle = gridAngle(network, drawing);
    if (!angle) {
        angle = lengthAngle(drawing);
    }
    drawing = turned(drawing, angle ? -*angle : -symmetryAngle(network, drawing));
    squareUp(network, drawing);
    shift(drawing, -boundsOf(drawing).center());
}

} // namespace caracole::untangling
