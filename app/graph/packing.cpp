#include "app/graph/packing.h"

#include "app/graph/untangling/plane.h"
#include "app/render/geometry.h"

#include <algorithm>
#include <limits>

namespace caracole {
namespace {

using Component = GraphLayout::Component;
using untangling::boundsOf;

/// Between the outermost nodes of two components.
constexpr double componentGap = 0.9;

/// For each axis, how well a component's nodes follow their squares: negative if they run against.
QPointF agreementWithBoard(const Component& component, const SquareGraph& graph) {
    QPointF middle;
    for (const int node : component.nodes) {
        middle += asPoint(graph.squares[node]);
    }
    middle /= static_cast<double>(component.nodes.size());
    QPointF agreement;
    for (std::size_t index = 0; index < component.nodes.size(); ++index) {
        const QPointF onBoard = asPoint(graph.squares[component.nodes[index]]) - middle;
        const QPointF point = component.points[index];
        agreement += {point.x() * onBoard.x(), point.y() * onBoard.y()};
    }
    return agreement;
}

/// Lays a component on its side or stands it up, and mirrors it so that its nodes have the least
/// way to go from their squares.
Component posed(Component component, bool isStanding, const SquareGraph& graph) {
    Component turned = component;
    for (QPointF& point : turned.points) {
        point = point.transposed();
    }
    const QRectF bounds = boundsOf(component.points);
    const bool isSquare = std::abs(bounds.width() - bounds.height()) < 0.04 * bounds.width();
    if (isSquare ? agreementWithBoard(turned, graph).manhattanLength() >
                       agreementWithBoard(component, graph).manhattanLength()
                 : (bounds.height() > bounds.width()) != isStanding) {
        component = std::move(turned);
    }
    const QPointF agreement = agreementWithBoard(component, graph);
    for (QPointF& point : component.points) {
        point = {agreement.x() < 0 ? -point.x() : point.x(),
                 agreement.y() < 0 ? -point.y() : point.y()};
    }
    return component;
}

/// Boxes set in centred rows, like lines of text.
struct Shelving {
    Shelving(const std::vector<QSizeF>& boxes, double width) {
        for (std::size_t first = 0; first < boxes.size();) {
            QSizeF row(0, 0);
            std::size_t end = first;
            for (;
                 end < boxes.size() && (end == first || row.width() + boxes[end].width() <= width);
                 ++end) {
                row = {row.width() + boxes[end].width(),
                       std::max(row.height(), boxes[end].height())};
            }
            for (double left = -row.width() / 2; first < end; ++first) {
                centres.emplace_back(left + boxes[first].width() / 2,
                                     size.height() + row.height() / 2);
                left += boxes[first].width();
            }
            size = {std::max(size.width(), row.width()), size.height() + row.height()};
        }
    }

    std::vector<QPointF> centres;
    QSizeF size{0, 0};
};

/// Whether the only lone square has room in the middle of the only other component, as in a ring.
bool canNest(const GraphLayout& layout) {
    if (layout.components.size() != 2 || layout.components[1].nodes.size() != 1) {
        return false;
    }
    const Component& outer = layout.components[0];
    std::vector<QPointF> points(layout.graph.size());
    for (std::size_t index = 0; index < outer.nodes.size(); ++index) {
        points[outer.nodes[index]] = outer.points[index];
    }
    const std::vector<GraphEdge>& edges = layout.graph.edges;
    return !edges.empty() && std::all_of(edges.begin(), edges.end(), [&](GraphEdge edge) {
        return untangling::distanceToSegment(points[edge.first], points[edge.second], {}) >
               componentGap;
    });
}

} // namespace

std::vector<QPointF> packComponents(const GraphLayout& layout, QSizeF surface) {
    constexpr int widthsTried = 16;
    const bool isNested = canNest(layout);
    std::vector<QPointF> points(layout.graph.size());
    double bestScale = -1;
    for (const bool isStanding : {false, true}) {
        std::vector<Component> components;
        std::vector<QSizeF> boxes;
        for (const Component& component : layout.components) {
            components.push_back(posed(component, isStanding, layout.graph));
            boxes.push_back(boundsOf(components.back().points).size() +
                            QSizeF(componentGap, componentGap));
        }
        boxes.resize(isNested ? 1 : boxes.size());
        const double narrowest = Shelving(boxes, 0).size.width();
        const double widest = Shelving(boxes, std::numeric_limits<double>::max()).size.width();
        for (int tried = 0; tried <= widthsTried && !boxes.empty(); ++tried) {
            const double share = static_cast<double>(tried) / widthsTried;
            const Shelving shelving(boxes, narrowest * std::pow(widest / narrowest, share) + 1e-6);
            const double scale = std::min(surface.width() / shelving.size.width(),
                                          surface.height() / shelving.size.height());
            if (scale <= bestScale * 1.02) {
                continue;
            }
            bestScale = scale;
            for (std::size_t index = 0; index < components.size(); ++index) {
                const auto& [nodes, places] = components[index];
                for (std::size_t member = 0; member < nodes.size(); ++member) {
                    points[nodes[member]] = places[member] + shelving.centres[isNested ? 0 : index];
                }
            }
        }
    }
    return points;
}

} // namespace caracole
