#include "app/render/arrow_lanes.h"
#include "app/render/move_paths.h"
#include "app/render/stamp_layer.h"
#include "app/render/trail.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace caracole {
namespace {

constexpr int longestStamped = 4;
/// These keep their own strength even when the rest are stamped.
constexpr int freshMoves = 12;

/// A weak arrow is thinner and a little lighter, but opaque: seen through, the squares would turn
/// it to mud. Mere lines cannot get thinner, and so fade.
QColor inkOf(const TrailCanvas& canvas, const QColor& colour, double strength) {
    if (canvas.geometry.squareSize < smallestForHeads) {
        return withOpacity(colour, std::min(1.0, strength * 1.7));
    }
    const auto lift = static_cast<float>(0.1 * std::max(0.0, 0.92 - strength));
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), colour.lightnessF() + lift);
}

QColor colourOfOldMoves(const TrailCanvas& canvas) {
    return inkOf(canvas, canvas.theme.trail, trailStrength(canvas.scene, 0));
}

/// A still picture has only the arrow's head to tell the direction, and so has a board where
/// several pieces move, so nothing may cover that.
double headClearance(const TrailCanvas& canvas, bool endsAtPiece) {
    const double size = canvas.geometry.squareSize;
    if (!canvas.theme.isFlat && (canvas.scene.traits.hasOneWalker || !endsAtPiece)) {
        return 0;
    }
    if (endsAtPiece) {
        return size * (0.1 + 0.3 * canvas.scene.manScale());
    }
    return canvas.scene.trail.style.hasNumbers ? std::min(size * 0.3, 5 + size * 0.14) : 0;
}

QPainterPath shapeOfMove(QPointF from, QPointF to, const TrailCanvas& canvas, double strength,
                         bool endsAtPiece = false) {
    const double size = canvas.geometry.squareSize;
    const Trail& trail = canvas.scene.trail;
    if (size >= smallestForHeads) {
        const bool isJoined = canvas.scene.traits.notation() == Notation::Route &&
                              (trail.isQuiet || !trail.style.hasNumbers);
        return arrowShape(from, to, size, size * (isJoined ? 0.04 : 0.2),
                          headClearance(canvas, endsAtPiece), strength * 1.2);
    }
    QPainterPath line(from);
    line.lineTo(to);
    const double width = std::max(size * 0.11, 0.9 / canvas.geometry.pixelRatio);
    return QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap))
        .createStroke(line);
}

/// Returns the moves that are left to draw one by one.
std::vector<int> stampOldMoves(const TrailCanvas& canvas, std::span<const int> moves) {
    const Trail& trail = canvas.scene.trail;
    constexpr int across = 2 * longestStamped + 1;
    std::array<std::optional<int>, across * across> shapes;
    StampLayer layer(canvas.geometry);
    std::vector<int> left;
    for (const int index : moves) {
        const Move move = trail.solution->moves[index];
        const Offset leap = move.to - move.from;
        if (std::max(std::abs(leap.rows), std::abs(leap.columns)) > longestStamped ||
            (!trail.isQuiet && !trail.isOverview && index >= trail.made - freshMoves)) {
            left.push_back(index);
            continue;
        }
        auto& shape = shapes[(leap.rows + longestStamped) * across + leap.columns + longestStamped];
        if (!shape) {
            const QPointF to = QPointF(leap.columns, leap.rows) * canvas.geometry.squareSize;
            shape = layer.addShape(shapeOfMove({}, to, canvas, trailStrength(canvas.scene, 0)));
        }
        layer.stamp(*shape, move.from);
    }
    layer.paint(canvas.painter, colourOfOldMoves(canvas));
    return left;
}

void paintHairlines(const TrailCanvas& canvas, std::span<const int> moves) {
    QPainter& painter = canvas.painter;
    painter.setPen(QPen(colourOfOldMoves(canvas), 0));
    for (const int index : moves) {
        const Move move = canvas.scene.trail.solution->moves[index];
        painter.drawLine(canvas.geometry.centreOf(move.from), canvas.geometry.centreOf(move.to));
    }
}

/// A pale edge parts the arrow from dark squares, and from the arrows that it crosses.
void paintArrow(const TrailCanvas& canvas, int index, const QColor& colour, bool hasEdge) {
    const Scene& scene = canvas.scene;
    const double strength = trailStrength(scene, index);
    const bool endsAtPiece =
        (index == scene.trail.made && scene.trail.progress > 0) ||
        scene.men.find(scene.board->at(scene.trail.solution->moves[index].to)) != nullptr;
    const QLineF lane = laneOf(scene, canvas.geometry, index);
    const QPainterPath shape = shapeOfMove(lane.p1(), lane.p2(), canvas, strength, endsAtPiece);
    const double presence = presenceOf(scene, index);
    if (hasEdge) {
        const QColor pale = blended(canvas.theme.lightSquare, Qt::white, 0.4);
        const double width = std::clamp(canvas.geometry.squareSize * 0.022, 1.2, 3.0);
        canvas.painter.strokePath(shape, QPen(withOpacity(pale, 0.75 * presence), width,
                                              Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    }
    canvas.painter.fillPath(shape, withOpacity(inkOf(canvas, colour, strength), presence));
}

} // namespace

void paintArrows(const TrailCanvas& canvas, std::span<const int> moves) {
    const Trail& trail = canvas.scene.trail;
    const bool isMany = needsStamps(canvas, moves) && trail.journey.empty();
    std::vector<int> drawn =
        isMany ? stampOldMoves(canvas, moves) : std::vector(moves.begin(), moves.end());
    if (isMany && needsStamps(canvas, drawn)) {
        paintHairlines(canvas, std::span(drawn).first(drawn.size() - freshMoves));
        drawn.erase(drawn.begin(), drawn.end() - freshMoves);
    }
    if (trail.progress > 0 && trail.journey.empty()) {
        drawn.push_back(trail.made);
    }
    // Edges cost more than the arrows do, so a long route has none at any zoom.
    constexpr std::size_t mostWithEdges = 80;
    const std::size_t count =
        canvas.scene.traits.hasOneWalker ? trail.solution->moves.size() : drawn.size();
    const bool hasEdges = canvas.geometry.squareSize >= smallestForHeads && count <= mostWithEdges;
    const std::vector<QColor> colours = trailColours(canvas, drawn);
    for (std::size_t position = 0; position < drawn.size(); ++position) {
        paintArrow(canvas, drawn[position], colours[position], hasEdges);
    }
}

} // namespace caracole
