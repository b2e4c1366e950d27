#include "app/render/scene_painter.h"

#include "app/render/figures.h"
#include "app/render/move_paths.h"
#include "app/render/rule_marks.h"
#include "app/render/signs.h"
#include "app/render/squares.h"
#include "app/render/trail.h"
#include "solver/puzzles/registry.h"

#include <QPainter>

#include <algorithm>

namespace caracole {
namespace {

template <typename Visit>
void forEachVisibleMan(const Board& board, const Men& men, const Geometry& geometry, Visit visit) {
    const QRect visible = geometry.visibleSquares();
    for (int row = visible.top(); row <= visible.bottom(); ++row) {
        for (Square square{row, visible.left()}; square.column <= visible.right();
             ++square.column) {
            if (const Man* man = men.find(board.at(square))) {
                visit(square, *man);
            }
        }
    }
}

std::optional<Move> moveUnderWay(const Trail& trail) {
    return trail.progress > 0 ? std::optional(trail.solution->moves[trail.made]) : std::nullopt;
}

void highlightLatestMove(QPainter& painter, const Trail& trail, const Geometry& geometry,
                         const BoardTheme& theme) {
    const int latest = trail.progress > 0 ? trail.made : trail.made - 1;
    if (latest >= 0 && !trail.isQuiet && !trail.isOverview) {
        const Move move = trail.solution->moves[latest];
        painter.fillRect(geometry.rectOf(move.from), withOpacity(theme.lastMove, 0.6));
        painter.fillRect(geometry.rectOf(move.to), theme.lastMove);
    }
}

/// A frame with a folded corner, so that it does not rely on its colour.
void paintHighlights(QPainter& painter, std::span<const Square> squares, const Geometry& geometry,
                     const BoardTheme& theme) {
    constexpr std::size_t mostFramed = 500;
    const QRect visible = geometry.visibleSquares();
    const double size = geometry.squareSize;
    const double width = std::clamp(size * 0.05, 1.5, 4.0);
    const QColor wash = withOpacity(theme.mark, squares.size() > mostFramed ? 0.5 : 0.16);
    for (const Square square : squares.first(std::min(squares.size(), mostFramed * 40))) {
        if (!visible.contains(asPoint(square))) {
            continue;
        }
        const QRectF rect = geometry.rectOf(square);
        painter.fillRect(rect, wash);
        if (squares.size() <= mostFramed) {
            // A tiny square gets a frame around it, large enough to find.
            const double inset = size < 10 ? -4 : width / 2;
            const QRectF frame = rect.adjusted(inset, inset, -inset, -inset);
            painter.setPen(QPen(theme.mark, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(frame);
            painter.setBrush(theme.mark);
            painter.drawPolygon(
                QPolygonF({frame.topRight(), frame.topRight() + QPointF(0, size * 0.16),
                           frame.topRight() - QPointF(size * 0.16, 0)}));
        }
    }
}

void paintMovingPiece(QPainter& painter, const Scene& scene, Move move, const Geometry& geometry,
                      const BoardTheme& theme) {
    const Trail& trail = scene.trail;
    const bool drawsItsWay = scene.traits.notation() == Notation::Ribbon || isPlainLine(scene);
    if (!drawsItsWay && geometry.isSnappable()) {
        const double fade = std::min(1.0, 5 * std::min(trail.progress, 1 - trail.progress));
        QPen dots(withOpacity(theme.trail, 0.8 * fade), geometry.squareSize * 0.06);
        dots.setCapStyle(Qt::RoundCap);
        dots.setDashPattern({0.01, 2.6});
        painter.strokePath(glidePath(move, geometry), dots);
    }
    QRectF rect = geometry.rectOf(move.from);
    rect.moveCenter(movingPoint(scene, geometry));
    paintMan(painter, rect, scene.men[scene.board->at(move.from)], theme.isGrey);
}

void paintPieces(QPainter& painter, const Scene& scene, const Geometry& geometry,
                 const BoardTheme& theme) {
    const std::optional<Move> moving = moveUnderWay(scene.trail);
    forEachVisibleMan(*scene.board, scene.men, geometry, [&](Square square, const Man& man) {
        if (!scene.showsManOn(square)) {
            return;
        }
        // A pawn vanishes as its captor lands.
        const bool isBeingTaken = moving && square == moving->to;
        painter.setOpacity(isBeingTaken ? std::min(1.0, 4 * (1 - scene.trail.progress)) : 1);
        paintMan(painter, geometry.rectOf(square), man, theme.isGrey);
    });
    painter.setOpacity(1);
    if (moving) {
        paintMovingPiece(painter, scene, *moving, geometry, theme);
    }
}

/// The few squares that count must stand out from those that do not.
void paintGoalFrame(QPainter& painter, const QRectF& square, const BoardTheme& theme) {
    const double width = std::clamp(square.width() * 0.025, 1.0, 3.0);
    painter.setPen(QPen(theme.trail, width, Qt::DashLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(square - QMarginsF(width, width, width, width));
}

void paintGoal(QPainter& painter, const Scene& scene, const Geometry& geometry,
               const BoardTheme& theme, bool showsFigures) {
    constexpr double smallestForMarkers = 20;
    if (scene.goal == nullptr || geometry.squareSize < smallestForMarkers) {
        return;
    }
    forEachVisibleMan(*scene.goal, scene.men, geometry, [&](Square square, const Man& man) {
        const QRectF rect = geometry.rectOf(square);
        if (scene.traits.hasPartialGoal) {
            paintGoalFrame(painter, rect, theme);
        }
        (showsFigures ? paintGoalFigure : paintGoalMarker)(painter, rect, man, theme.isGrey);
    });
}

} // namespace

Scene sceneOf(const Puzzle& puzzle) {
    const PuzzleType& type = typeOf(puzzle);
    return {.type = &type.description(),
            .men = type.men(puzzle),
            .traits = type.traits(puzzle),
            .board = &puzzle.board,
            .start = &puzzle.board,
            .marks = &puzzle.marks,
            .clues = &puzzle.clues};
}

void paintScene(QPainter& painter, const Scene& scene, const Geometry& geometry,
                const BoardTheme& theme) {
    painter.save();
    paintBackdrop(painter, geometry.viewport, theme);
    paintSquares(painter, *scene.board, geometry, theme);
    highlightLatestMove(painter, scene.trail, geometry, theme);

    painter.setRenderHint(QPainter::Antialiasing);
    paintGuardedSquares(painter, scene, geometry, theme);
    paintHighlights(painter, scene.highlights, geometry, theme);

    // A disc may lie under a man, but a picture must be seen whole.
    const bool hasGoalFigures = scene.goal != nullptr && goalNeedsFigures(scene);
    if (!hasGoalFigures) {
        paintGoal(painter, scene, geometry, theme, false);
    }
    if (scene.showsStartFaintly) {
        forEachVisibleMan(*scene.start, scene.men, geometry, [&](Square square, const Man& man) {
            if (scene.board->at(square) == letter::empty) {
                paintTrace(painter, geometry.rectOf(square), man, theme.isGrey);
            }
        });
    }
    paintTakenMen(painter, scene, geometry, theme);
    paintCheck(painter, scene, geometry, theme);
    paintTrail({painter, scene, geometry, theme}, [&] {
        paintSigns(painter, scene, geometry, theme, SignLayer::UnderMen);
        paintPieces(painter, scene, geometry, theme);
    });
    if (!scene.isUnderOverlay) {
        paintSigns(painter, scene, geometry, theme, SignLayer::OverMen);
    }
    if (hasGoalFigures) {
        paintGoal(painter, scene, geometry, theme, true);
    }
    paintMovesLeft(painter, scene, geometry, theme);
    if (scene.hasCoordinates) {
        paintCoordinates(painter, geometry, theme);
    }
    painter.restore();
}

} // namespace caracole
