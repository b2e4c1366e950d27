#include "app/render/squares.h"
#include "app/render/surface.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <vector>

namespace caracole {
namespace {

/// Many shapes make one path, so that no seam shows between them, but SVG viewers refuse a path of
/// many megabytes.
template <typename Shape, typename Add, typename Draw>
void drawInBatches(const std::vector<Shape>& shapes, Add add, Draw draw) {
    constexpr std::size_t batch = 4000;
    for (std::size_t first = 0; first < shapes.size(); first += batch) {
        QPainterPath path;
        for (std::size_t index = first; index < std::min(first + batch, shapes.size()); ++index) {
            add(path, shapes[index]);
        }
        draw(path);
    }
}

void fillRects(QPainter& painter, const std::vector<QRectF>& rects, const QColor& colour) {
    // On whole pixels they need no smoothing, which would be most of an animation's work.
    if (!needsVectors(painter)) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const QRectF& rect : rects) {
            painter.fillRect(rect, colour);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        return;
    }
    drawInBatches(
        rects, [](QPainterPath& path, const QRectF& rect) { path.addRect(rect); },
        [&](const QPainterPath& path) { painter.fillPath(path, colour); });
}

void strokeLines(QPainter& painter, const std::vector<QLineF>& lines, const QPen& pen) {
    drawInBatches(
        lines,
        [](QPainterPath& path, const QLineF& line) {
            path.moveTo(line.p1());
            path.lineTo(line.p2());
        },
        [&](const QPainterPath& path) { painter.strokePath(path, pen); });
}

std::vector<QRectF> darkSquaresOf(const Board& board, const Geometry& geometry) {
    std::vector<QRectF> rects;
    for (int index = 0; index < board.area(); ++index) {
        if (const Square square = board.square(index);
            board.isDark(square) && board.exists(square)) {
            rects.push_back(geometry.rectOf(square));
        }
    }
    return rects;
}

/// The stretches of grid line that run `along`, with a square on one side only.
void appendEdges(std::vector<QLineF>& edges, const Board& board, const Geometry& geometry,
                 Offset along) {
    const Offset across{-along.columns, -along.rows};
    const auto isEdge = [&](Square square) {
        return board.exists(square) != board.exists(square + across);
    };
    for (int row = 0; row <= board.rows(); ++row) {
        for (Square start{row, 0}; start.column <= board.columns(); ++start.column) {
            if (!isEdge(start) || isEdge(start + Offset{-along.rows, -along.columns})) {
                continue;
            }
            Square end = start;
            while (isEdge(end)) {
                end = end + along;
            }
            edges.emplace_back(geometry.rectOf(start).topLeft(), geometry.rectOf(end).topLeft());
        }
    }
}

std::vector<QLineF> hatchingOf(const Board& board, const Geometry& geometry) {
    constexpr double pitch = 9;
    const int lines = std::clamp(static_cast<int>(geometry.squareSize / pitch), 1, 6);
    std::vector<QLineF> hatching;
    for (const Square hole : board.find(letter::hole)) {
        const QRectF rect = geometry.rectOf(hole);
        for (int line = 0; line < lines; ++line) {
            const double inset = geometry.squareSize * (line + 0.5) / lines;
            hatching.emplace_back(rect.topLeft() + QPointF(0, inset),
                                  rect.topLeft() + QPointF(inset, 0));
            hatching.emplace_back(rect.bottomRight() - QPointF(0, inset),
                                  rect.bottomRight() - QPointF(inset, 0));
        }
    }
    return hatching;
}

} // namespace

void paintFlatSquares(QPainter& painter, const Board& board, const Geometry& geometry,
                      const BoardTheme& theme) {
    constexpr double smallestWithDetail = 6;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (geometry.squareSize >= smallestWithDetail) {
        strokeLines(painter, hatchingOf(board, geometry),
                    QPen(blended(theme.background, theme.coordinates, 0.36), 0.7, Qt::SolidLine,
                         Qt::FlatCap));
        fillRects(painter, solidRuns(board, geometry), theme.lightSquare);
        fillRects(painter, darkSquaresOf(board, geometry), darkSquareAt(geometry, theme));
    } else {
        fillRects(painter, solidRuns(board, geometry),
                  blended(theme.lightSquare, theme.darkSquare, 0.3));
    }
    std::vector<QLineF> edges;
    appendEdges(edges, board, geometry, {0, 1});
    appendEdges(edges, board, geometry, {1, 0});
    strokeLines(
        painter, edges,
        QPen(theme.edge, std::min(1.5, geometry.squareSize / 5), Qt::SolidLine, Qt::SquareCap));
    painter.restore();
}

} // namespace caracole
