#include "app/widgets/play/play_marks.h"

#include "app/render/figures.h"
#include "app/render/move_paths.h"

#include <QPainter>

#include <algorithm>

namespace caracole {
namespace {

/// A dot, or a ring where the square has something in its middle.
void paintTarget(QPainter& painter, const QRectF& square, bool isRing, const BoardTheme& theme) {
    const QColor colour = withOpacity(theme.trail, 0.62);
    const double size = square.width();
    const double radius = std::max(2.0, size * (isRing ? 0.44 : 0.13));
    painter.setPen(isRing ? QPen(colour, std::max(1.0, size * 0.07)) : QPen(Qt::NoPen));
    painter.setBrush(isRing ? QBrush() : QBrush(colour));
    painter.drawEllipse(square.center(), radius, radius);
}

/// Blue with a white edge, which no other mark on the board has.
void paintHint(QPainter& painter, const Hint& hint, const Geometry& geometry) {
    const QColor blue(0x2458c9);
    const double size = std::max(geometry.squareSize, 20.0);
    QPainterPath shape;
    if (hint.move && geometry.squareSize >= size) {
        // A bolder arrow than the trail's, which is drawn for squares of this size.
        constexpr double boldness = 1.7;
        shape =
            QTransform::fromScale(boldness, boldness)
                .map(arrowShape(geometry.centreOf(hint.move->from) / boldness,
                                geometry.centreOf(hint.move->to) / boldness, size, size * 0.12));
    } else {
        const QPointF centre = geometry.centreOf(hint.text.squares().front());
        shape.addEllipse(centre, size * 0.5, size * 0.5);
        shape.addEllipse(centre, size * 0.42, size * 0.42);
    }
    painter.strokePath(shape, QPen(Qt::white, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(shape, blue);
}

} // namespace

void paintPlayMarks(QPainter& painter, const Player& player, const Geometry& geometry,
                    const BoardTheme& theme, bool isOverNumbers) {
    if (player.playback().isPlaying()) {
        return;
    }
    if (const std::optional<Square> selected = player.selected();
        selected && !player.attempt()->played().first) {
        const double width = std::max(2.0, geometry.squareSize * 0.05);
        painter.setPen(QPen(theme.trail, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(geometry.rectOf(*selected) - QMarginsF(width, width, width, width) / 2);
    }
    for (const Square target : player.targets()) {
        const bool isTaken = player.attempt()->game().board().at(target) != letter::empty;
        paintTarget(painter, geometry.rectOf(target), isTaken || isOverNumbers, theme);
    }
    if (player.hint()) {
        paintHint(painter, *player.hint(), geometry);
    }
}

void paintCarriedPiece(QPainter& painter, const Scene& scene, Square from, QPointF pointer,
                       const Geometry& geometry, const BoardTheme& theme) {
    QRectF rect = geometry.rectOf(from);
    painter.fillRect(
        rect, withOpacity(scene.board->isDark(from) ? theme.darkSquare : theme.lightSquare, 0.7));
    rect.moveCenter(pointer);
    if (const Brush* brush = scene.type->brush(scene.board->at(from))) {
        paintFigure(painter, rect, *brush, scene.mover);
    }
}

} // namespace caracole
