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

/// Whether the two run against each other along some stretch of one line.
bool areOncoming(Move one, Move other) {
    const Offset way = one.to - one.from;
    const auto across = [&](Square square) {
        return (square - one.from).rows * way.columns - (square - one.from).columns * way.rows;
    };
    const auto along = [&](Square square) {
        return (square - one.from).rows * way.rows + (square - one.from).columns * way.columns;
    };
    return across(other.from) == 0 && across(other.to) == 0 &&
           std::max(along(other.to), 0) < std::min(along(other.from), along(one.to));
}

// Moves to come count too, so that an arrow never changes its lane while it is on show.
bool hasOncoming(const Scene& scene, int move) {
    constexpr int farthestCompared = 200;
    const Trail& trail = scene.trail;
    const std::vector<Move>& moves = trail.solution->moves;
    const auto isOncoming = [&](int other) { return areOncoming(moves[move], moves[other]); };
    if (!trail.journey.empty()) {
        const auto own = std::ranges::lower_bound(trail.journey, move) - trail.journey.begin();
        const auto first = std::max<std::ptrdiff_t>(own - farthestCompared, 0);
        const auto end = std::min(own + farthestCompared + 1, std::ssize(trail.journey));
        return std::ranges::any_of(trail.journey.subspan(first, end - first), isOncoming);
    }
    const int reach = std::min(trailLength(scene), farthestCompared);
    const int last = std::min(move + reach, static_cast<int>(moves.size()) - 1);
    for (int other = std::max(move - reach, 0); other <= last; ++other) {
        if (isOncoming(other)) {
            return true;
        }
    }
    return false;
}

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

QLineF laneOf(const Scene& scene, const Geometry& geometry, int move) {
    const auto [from, to] = scene.trail.solution->moves[move];
    const QLineF line(geometry.centreOf(from), geometry.centreOf(to));
    // A picture of one move has no neighbour to avoid.
    const bool isAlone =
        scene.trail.firstShown > 0 && scene.trail.firstShown + 1 >= scene.trail.made;
    if (scene.traits.countsSquares() || isAlone || !hasOncoming(scene, move)) {
        return line;
    }
    const double shift = std::min(geometry.squareSize * 0.1, 4 + geometry.squareSize * 0.055);
    return line.translated(QPointF(-line.dy(), line.dx()) * shift / line.length());
}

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
    const std::vector<QColor> colours = trailColours(canvas.scene, canvas.theme, drawn);
    for (std::size_t position = 0; position < drawn.size(); ++position) {
        paintArrow(canvas, drawn[position], colours[position], hasEdges);
    }
}

} // namespace caracole
