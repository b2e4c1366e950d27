#include "app/widgets/board/painting_aids.h"

#include "app/control/editing/area.h"

#include <QPainter>

namespace caracole {
namespace {

/// Calls `paint` with the first and the count of each run of indices that pass the test.
template <typename Test, typename Paint>
void forEachRun(int first, int last, const Test& test, const Paint& paint) {
    for (int index = first; index <= last; ++index) {
        const int start = index;
        while (index <= last && test(index)) {
            ++index;
        }
        if (index > start) {
            paint(start, index - start);
        }
    }
}

/// Dashes on white, which show on any square and any theme.
void paintDashed(QPainter& painter, const QList<QLineF>& lines, const QColor& colour,
                 double width) {
    painter.setPen(QPen(Qt::white, width, Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(lines);
    QPen dashes(colour, width, Qt::SolidLine, Qt::FlatCap);
    dashes.setDashPattern({3, 2});
    painter.setPen(dashes);
    painter.drawLines(lines);
}

} // namespace

void paintHoleGrid(QPainter& painter, const Board& board, const Geometry& geometry,
                   const BoardTheme& theme) {
    constexpr double smallestWithGrid = 5;
    const QRectF inView = geometry.viewport.adjusted(-2, -2, 2, 2);
    painter.setPen(QPen(withOpacity(theme.coordinates, 0.45), 1, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(geometry.boardRect().adjusted(-1, -1, 0, 0) & inView);
    if (geometry.squareSize < smallestWithGrid) {
        return;
    }
    const QColor colour = withOpacity(theme.coordinates, geometry.squareSize < 16 ? 0.12 : 0.22);
    const QRect visible = geometry.visibleSquares();
    for (int row = std::max(visible.top(), 1); row <= visible.bottom(); ++row) {
        forEachRun(
            visible.left(), visible.right(),
            [&](int at) {
                return !board.exists({row, at}) && !board.exists({row - 1, at});
            },
            [&](int first, int count) {
                painter.fillRect(geometry.rectOf(QRect(first, row, count, 0)).adjusted(0, 0, 0, 1),
                                 colour);
            });
    }
    for (int file = std::max(visible.left(), 1); file <= visible.right(); ++file) {
        forEachRun(
            visible.top(), visible.bottom(),
            [&](int at) {
                return !board.exists({at, file}) && !board.exists({at, file - 1});
            },
            [&](int first, int count) {
                painter.fillRect(geometry.rectOf(QRect(file, first, 0, count)).adjusted(0, 0, 1, 0),
                                 colour);
            });
    }
}

void paintAxes(QPainter& painter, Symmetry symmetry, const Geometry& geometry,
               const QColor& colour) {
    if (symmetry == Symmetry::None) {
        return;
    }
    const QPointF centre = geometry.boardRect().center();
    const QRectF span = (geometry.boardRect() + (QMarginsF() + 8)) & geometry.viewport;
    const QLineF upright(centre.x(), span.top(), centre.x(), span.bottom());
    const QLineF level(span.left(), centre.y(), span.right(), centre.y());
    QList<QLineF> axes = {symmetry == Symmetry::TopBottom ? level : upright};
    if (symmetry == Symmetry::QuarterTurn) {
        axes.append(level);
    }
    paintDashed(painter, axes, colour, 2);
    if (symmetry == Symmetry::HalfTurn || symmetry == Symmetry::QuarterTurn) {
        painter.setPen(QPen(colour, 2.5));
        painter.setBrush(Qt::white);
        painter.drawEllipse(centre, 6, 6);
    }
}

void paintSelection(QPainter& painter, const QRegion& area, const Geometry& geometry,
                    const QColor& colour) {
    // Qt's patterns are slow to draw by the thousand, and too fine to see there anyway.
    constexpr int mostDashedEdges = 600;
    const QRegion shown = area & (geometry.visibleSquares() + (QMargins() + 1));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRect& part : shown) {
        painter.fillRect(geometry.rectOf(part), withOpacity(colour, 0.22));
    }
    QList<QLineF> edges;
    const auto addEdges = [&](QPoint inwards, auto from, auto to) {
        for (const QRect& part : shown - shown.translated(inwards)) {
            const QRectF rect = geometry.rectOf(part);
            edges.append({(rect.*from)(), (rect.*to)()});
        }
    };
    addEdges({0, 1}, &QRectF::topLeft, &QRectF::topRight);
    addEdges({0, -1}, &QRectF::bottomLeft, &QRectF::bottomRight);
    addEdges({1, 0}, &QRectF::topLeft, &QRectF::bottomLeft);
    addEdges({-1, 0}, &QRectF::topRight, &QRectF::bottomRight);
    if (edges.size() <= mostDashedEdges) {
        paintDashed(painter, edges, Qt::black, 2);
    } else {
        for (const QLineF& edge : edges) {
            painter.fillRect(QRectF(edge.p1(), edge.p2()).adjusted(0, 0, 1, 1), colour);
        }
    }
    painter.restore();
}

} // namespace caracole
