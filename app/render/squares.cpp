#include "app/render/squares.h"

#include "app/render/surface.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace caracole {
namespace {

constexpr int coordinateTextSize = 12;

void paintOneByOne(QPainter& painter, const Board& board, const Geometry& geometry,
                   const BoardTheme& theme) {
    const std::vector<QRectF> runs = solidRuns(board, geometry);
    const double depth = std::clamp(std::round(geometry.squareSize / 12), 1.0, 5.0);
    const QColor shadow = blended(theme.background, theme.shadow, theme.shadow.alphaF());
    for (const QRectF& run : runs) {
        painter.fillRect(run.adjusted(-1, 0, 1, depth + 1), shadow);
    }
    for (const QRectF& run : runs) {
        painter.fillRect(run.adjusted(-1, -1, 1, 1), theme.edge);
    }
    for (const QRectF& run : runs) {
        painter.fillRect(run, theme.lightSquare);
    }
    const QColor dark = darkSquareAt(geometry, theme);
    const QRect visible = geometry.visibleSquares();
    for (int row = visible.top(); row <= visible.bottom(); ++row) {
        for (Square square{row, visible.left()}; square.column <= visible.right();
             ++square.column) {
            if (board.isDark(square) && board.exists(square)) {
                painter.fillRect(geometry.rectOf(square), dark);
            }
        }
    }
}

/// One pixel a square, stretched. Tiny squares have no chequer at all.
void paintAsImage(QPainter& painter, const Board& board, const Geometry& geometry,
                  const BoardTheme& theme) {
    const QRgb even = blended(theme.lightSquare, theme.darkSquare, 0.3).rgb();
    const std::array<QRgb, 2> colours =
        geometry.isSnappable()
            ? std::array{theme.lightSquare.rgb(), darkSquareAt(geometry, theme).rgb()}
            : std::array{even, even};
    constexpr QRgb hole = 0; // transparent
    const QRect visible = geometry.visibleSquares();
    QImage image(visible.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < visible.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < visible.width(); ++x) {
            const Square square{visible.top() + y, visible.left() + x};
            pixels[x] =
                board.at(square) == letter::hole ? hole : colours[board.isDark(square) ? 1 : 0];
        }
    }
    painter.drawImage(geometry.rectOf(visible), image);
}

/// The least of 1, 2, 5, 10, 20… squares that is as long as `room`.
int labelStride(double squareSize, double room) {
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (factor * power * squareSize >= room) {
                return factor * power;
            }
        }
    }
}

/// They grow on a large surface.
double coordinateScale(const QRectF& viewport) {
    constexpr double usualSide = 650;
    return std::clamp(std::min(viewport.width(), viewport.height()) / usualSide, 1.0, 3.0);
}

double rankStripWidth(int rows) {
    return 12.0 + 8.0 * static_cast<double>(QString::number(rows).size());
}

} // namespace

QColor darkSquareAt(const Geometry& geometry, const BoardTheme& theme) {
    constexpr double smallestInFull = 40;
    return blended(theme.lightSquare, theme.darkSquare,
                   std::min(1.0, 0.2 + 0.8 * geometry.squareSize / smallestInFull));
}

std::vector<QRectF> solidRuns(const Board& board, const Geometry& geometry) {
    const QRect visible = geometry.visibleSquares();
    std::vector<QRectF> runs;
    for (int row = visible.top(); row <= visible.bottom(); ++row) {
        for (int column = visible.left(); column <= visible.right(); ++column) {
            const int first = column;
            while (column <= visible.right() && board.exists({row, column})) {
                ++column;
            }
            if (column > first) {
                runs.push_back(geometry.rectOf(QRect(first, row, column - first, 1)));
            }
        }
    }
    return runs;
}

void paintBackdrop(QPainter& painter, const QRectF& rect, const BoardTheme& theme) {
    if (theme.isFlat) {
        return;
    }
    constexpr int dotsAcross = 8;
    const double ratio = painter.device()->devicePixelRatio();
    const int pitch = static_cast<int>(std::lround(10 * ratio));
    const double radius = 0.9 * ratio;
    QImage grain(pitch * dotsAcross, pitch, QImage::Format_RGB32);
    grain.fill(theme.background);
    QPainter dots(&grain);
    dots.setRenderHint(QPainter::Antialiasing);
    dots.setPen(Qt::NoPen);
    dots.setBrush(withOpacity(theme.coordinates, 0.22));
    for (int dot = 0; dot < dotsAcross; ++dot) {
        dots.drawEllipse(QPointF(pitch * (dot + 0.5), pitch * 0.5), radius, radius);
    }
    dots.end();
    grain.setDevicePixelRatio(ratio);
    painter.fillRect(rect, QBrush(grain));
}

void paintSquares(QPainter& painter, const Board& board, const Geometry& geometry,
                  const BoardTheme& theme) {
    constexpr int mostOneByOne = 4000;
    const QRect visible = geometry.visibleSquares();
    if (visible.isEmpty()) {
        return;
    }
    if (theme.isFlat && (needsVectors(painter) || geometry.isSnappable())) {
        paintFlatSquares(painter, board, geometry, theme);
        return;
    }
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    if (visible.width() * visible.height() <= mostOneByOne && geometry.isSnappable()) {
        paintOneByOne(painter, board, geometry, theme);
    } else {
        paintAsImage(painter, board, geometry, theme);
    }
    painter.restore();
}

void paintCoordinates(QPainter& painter, const Geometry& geometry, const BoardTheme& theme) {
    const double scale =
        theme.isFlat ? 1 : coordinateScale(geometry.viewport) * geometry.coordinateZoom;
    const double fileStripHeight = 24 * scale;
    const QRectF board = geometry.boardRect();
    const QRectF view = geometry.viewport;
    const double width = rankStripWidth(geometry.rows) * scale;
    const QRectF ranks(std::max(board.left() - width - 1, view.left()), view.top(), width,
                       view.height());
    const QRectF files(view.left(), std::min(board.bottom() + 5, view.bottom() - fileStripHeight),
                       view.width(), fileStripHeight);
    paintBackdrop(painter, ranks, theme);
    paintBackdrop(painter, files, theme);

    QFont font = painter.font();
    font.setBold(false);
    font.setPixelSize(qRound(coordinateTextSize * scale));
    painter.setFont(font);
    painter.setPen(theme.coordinates);
    const QFontMetricsF metrics(font);
    // With no shadow to clear, they sit closer.
    const double gap = theme.isFlat ? 2 : 5 * scale;

    const QRect visible = geometry.visibleSquares();
    const int rankStride = labelStride(geometry.squareSize, coordinateTextSize * 1.4 * scale);
    for (int row = visible.top(); row <= visible.bottom(); ++row) {
        const int rank = geometry.rows - row;
        const double y = geometry.centreOf({row, 0}).y();
        if (rank % rankStride == 0 && y < files.top()) {
            const QString name = QString::number(rank);
            const double right = ranks.right() - gap - 3;
            paintCentredLettering(painter, {right - metrics.horizontalAdvance(name) / 2, y}, name);
        }
    }
    const double nameWidth = 8.0 + 8.0 * static_cast<double>(columnName(visible.right()).size());
    const int fileStride = labelStride(geometry.squareSize, nameWidth * scale);
    for (int column = visible.left(); column <= visible.right(); ++column) {
        const double x = geometry.centreOf({0, column}).x();
        if (column % fileStride == 0 && x > ranks.right()) {
            paintCentredLettering(painter, {x, files.top() + 2 * gap},
                                  QString::fromStdString(columnName(column)));
        }
    }
}

double coordinateMargin(const Board& board, const QRectF& viewport) {
    return std::max(rankStripWidth(board.rows()) + 4, 34.0) * coordinateScale(viewport);
}

} // namespace caracole
