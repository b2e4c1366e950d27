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
/// These keep their own opacity even when the rest are stamped.
constexpr int freshMoves = 12;

/// Thin lines need more ink than arrows do.
QColor inkOf(const TrailCanvas& canvas, const QColor& colour, double opacity) {
    const bool isThin = canvas.geometry.squareSize < smallestForHeads;
    return withOpacity(colour, isThin ? std::min(1.0, opacity * 1.7) : opacity);
}

QColor colourOfOldMoves(const TrailCanvas& canvas) {
    return inkOf(canvas, canvas.theme.trail, trailOpacity(canvas.scene, 0));
}

/// A still picture has only the arrow's head to tell the direction, so nothing may cover that.
double headClearance(const TrailCanvas& canvas, bool endsAtPiece) {
    const double size = canvas.geometry.squareSize;
    if (!canvas.theme.isFlat) {
        return 0;
    }
    if (endsAtPiece) {
        return size * 0.4;
    }
    return canvas.scene.trail.style.hasNumbers ? std::min(size * 0.3, 5 + size * 0.14) : 0;
}

QPainterPath shapeOfMove(QPointF from, QPointF to, const TrailCanvas& canvas,
                         bool endsAtPiece = false) {
    const double size = canvas.geometry.squareSize;
    const Trail& trail = canvas.scene.trail;
    if (size >= smallestForHeads) {
        const bool isJoined = canvas.scene.traits.notation() == Notation::Route &&
                              (trail.isQuiet || !trail.style.hasNumbers);
        return arrowShape(from, to, size, size * (isJoined ? 0.04 : 0.2),
                          headClearance(canvas, endsAtPiece));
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
            shape = layer.addShape(shapeOfMove({}, to, canvas));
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

} // namespace

void paintArrows(const TrailCanvas& canvas, std::span<const int> moves) {
    const Trail& trail = canvas.scene.trail;
    std::vector<int> drawn = needsStamps(canvas, moves) ? stampOldMoves(canvas, moves)
                                                        : std::vector(moves.begin(), moves.end());
    if (needsStamps(canvas, drawn)) {
        paintHairlines(canvas, std::span(drawn).first(drawn.size() - freshMoves));
        drawn.erase(drawn.begin(), drawn.end() - freshMoves);
    }
    if (trail.progress > 0) {
        drawn.push_back(trail.made);
    }
    const std::vector<QColor> colours = trailColours(canvas, drawn);
    for (std::size_t position = 0; position < drawn.size(); ++position) {
        const int index = drawn[position];
        const Move move = trail.solution->moves[index];
        const double opacity = index == trail.made ? 0.92 * std::pow(trail.progress, 3)
                                                   : trailOpacity(canvas.scene, index);
        const bool endsAtPiece =
            index == trail.made || canvas.scene.board->at(move.to) != letter::empty;
        canvas.painter.fillPath(shapeOfMove(canvas.geometry.centreOf(move.from),
                                            canvas.geometry.centreOf(move.to), canvas, endsAtPiece),
                                inkOf(canvas, colours[position], opacity));
    }
}

} // namespace caracole
