#include "app/graph/graph_canvas.h"
#include "app/render/trail.h"

#include <QPainter>

#include <algorithm>
#include <map>

namespace caracole {
namespace {

void paintLine(QPainter& painter, const QLineF& line, const QColor& colour, double width) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line);
}

/// Between the nodes, and where there is room past the middle, at which edges often cross.
void paintArrowhead(const GraphCanvas& canvas, const QLineF& line, const QColor& colour) {
    const double size =
        std::min(canvas.lineWidth() * 3.2, (line.length() - canvas.geometry.nodeSize) * 0.36);
    if (size < 2.5) {
        return;
    }
    const QPointF ahead = (line.p2() - line.p1()) * (size / line.length());
    const QPointF aside(-ahead.y(), ahead.x());
    const QPointF middle =
        line.pointAt(line.length() > 2.1 * canvas.geometry.nodeSize ? 0.63 : 0.5);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(colour);
    canvas.painter.drawPolygon(QPolygonF({middle + ahead * 1.2, middle - ahead + aside,
                                          middle - ahead * 0.6, middle - ahead - aside}));
}

/// The moves that show: of those along one edge, the latest.
std::vector<int> latestOnEachEdge(const Trail& trail) {
    if (!trail.journey.empty()) {
        return {trail.journey.begin(), trail.journey.end()};
    }
    std::map<std::pair<Square, Square>, int> latest;
    const int begun = trail.made + static_cast<int>(trail.progress > 0);
    for (int index = trail.firstShown; index < begun; ++index) {
        const Move move = trail.solution->moves[index];
        latest[std::minmax(move.from, move.to)] = index;
    }
    std::vector<int> moves;
    moves.reserve(latest.size());
    for (const auto& [edge, index] : latest) {
        moves.push_back(index);
    }
    std::sort(moves.begin(), moves.end());
    return moves;
}

} // namespace

QColor GraphCanvas::onBackground(const QColor& colour) const {
    if (theme.background.lightnessF() > 0.5) {
        return colour;
    }
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF() * 0.75F, 0.62F);
}

double GraphCanvas::lineWidth() const {
    // Grows more slowly than the nodes, so that it shows between small ones.
    return std::min(geometry.nodeSize * 0.08, 0.6 + geometry.nodeSize * 0.032);
}

void paintGraphEdges(const GraphCanvas& canvas) {
    // The more edges there are to a node, the fainter each is.
    const double density = static_cast<double>(canvas.graph.edges.size()) / canvas.graph.size();
    const double strength = std::clamp(1.1 / density, 0.3, 0.75) * (canvas.pointedNode ? 0.6 : 1);
    const QColor colour = blended(canvas.theme.background, canvas.theme.coordinates, strength);
    const double width = canvas.lineWidth() * (density > 2 ? 0.7 : 1);
    for (const auto [first, second] : canvas.graph.edges) {
        paintLine(canvas.painter, {canvas.geometry.centres[first], canvas.geometry.centres[second]},
                  colour, width);
    }
}

void paintGraphTrail(const GraphCanvas& canvas) {
    const Trail& trail = canvas.scene.trail;
    // All the moves of several pieces at once would cover nearly every edge, and tell nothing.
    if (trail.solution == nullptr || !trail.style.hasLines ||
        ((trail.isQuiet || trail.isOverview) && !canvas.scene.traits.hasOneWalker)) {
        return;
    }
    const std::vector<int> moves = latestOnEachEdge(trail);
    const Geometry unused;
    const std::vector<QColor> colours =
        trailColours({canvas.painter, canvas.scene, unused, canvas.theme}, moves);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Move move = trail.solution->moves[moves[index]];
        if (!canvas.graph.joins(move.from, move.to)) {
            continue; // the graph is another piece's
        }
        const QLineF line(canvas.centreOf(move.from), canvas.centreOf(move.to));
        const double strength = std::min(1.0, 0.2 + trailStrength(canvas.scene, moves[index]));
        const QColor colour =
            blended(canvas.theme.background, canvas.onBackground(colours[index]), strength);
        paintLine(canvas.painter, line, colour, canvas.lineWidth() * 1.9);
        paintArrowhead(canvas, line, colour);
    }
}

void paintPointedEdges(const GraphCanvas& canvas) {
    if (!canvas.pointedNode) {
        return;
    }
    const std::vector<QPointF>& centres = canvas.geometry.centres;
    for (const int neighbour : canvas.graph.neighboursOf(*canvas.pointedNode)) {
        paintLine(canvas.painter, {centres[*canvas.pointedNode], centres[neighbour]},
                  canvas.onBackground(canvas.theme.trail), canvas.lineWidth() * 1.9);
    }
}

} // namespace caracole
