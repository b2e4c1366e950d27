#include "app/render/scene_painter.h"

#include "app/render/figures.h"
#include "app/render/illustration_painter.h"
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

void highlightLatestMove(QPainter& painter, const Trail& trail, const Geometry& geometry,
                         const BoardTheme& theme) {
    const int latest = trail.latest();
    if (latest >= 0 && !trail.isQuiet && !trail.isOverview &&
        (trail.journey.empty() || std::ranges::binary_search(trail.journey, latest))) {
        const Move move = trail.solution->moves[latest];
        painter.fillRect(geometry.rectOf(move.from), withOpacity(theme.lastMove, 0.6));
        painter.fillRect(geometry.rectOf(move.to), theme.lastMove);
    }
}

/// A frame with a folded corner, so that it does not rely on its colour.
void paintFaultFrame(QPainter& painter, const QRectF& square, const BoardTheme& theme) {
    const double size = square.width();
    const double width = std::clamp(size * 0.05, 1.5, 4.0);
    // A tiny square gets a frame around it, large enough to find.
    const double inset = size < 10 ? -4 : width / 2;
    const QRectF frame = square.adjusted(inset, inset, -inset, -inset);
    painter.fillRect(square, withOpacity(theme.mark, 0.16));
    painter.setPen(QPen(theme.mark, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame);
    painter.setBrush(theme.mark);
    painter.drawPolygon(QPolygonF({frame.topRight(), frame.topRight() + QPointF(0, size * 0.16),
                                   frame.topRight() - QPointF(size * 0.16, 0)}));
}

/// A rounded tile, around which the square's own shade still shows: proofs count by colour.
void paintReasonTile(QPainter& painter, const QRectF& square, const BoardTheme& theme) {
    const double size = square.width();
    const double inset = size < 10 ? -4 : size * 0.08;
    const QRectF tile = square.adjusted(inset, inset, -inset, -inset);
    painter.setPen(QPen(theme.reason, std::clamp(size * 0.03, 1.5, 3.0)));
    painter.setBrush(withOpacity(theme.isGrey ? QColor(Qt::white) : QColor(0xa8d4ff), 0.78));
    painter.drawRoundedRect(tile, tile.width() * 0.22, tile.width() * 0.22);
}

void paintHighlights(QPainter& painter, const Scene& scene, const Geometry& geometry,
                     const BoardTheme& theme) {
    constexpr std::size_t mostFramed = 500;
    const QRect visible = geometry.visibleSquares();
    const std::span<const Square> squares = scene.highlights;
    const QColor wash = withOpacity(scene.highlightsReason ? theme.reason : theme.mark, 0.5);
    for (const Square square : squares.first(std::min(squares.size(), mostFramed * 40))) {
        if (!visible.contains(asPoint(square))) {
            continue;
        }
        const QRectF rect = geometry.rectOf(square);
        if (squares.size() > mostFramed) {
            painter.fillRect(rect, wash);
        } else {
            (scene.highlightsReason ? paintReasonTile : paintFaultFrame)(painter, rect, theme);
        }
    }
}

/// Where the piece whose journey is lit stands, or has just left.
std::optional<Square> travellerOf(const Trail& trail) {
    if (trail.journey.empty()) {
        return std::nullopt;
    }
    const auto next = std::ranges::lower_bound(trail.journey, trail.made);
    return next == trail.journey.end() ? trail.solution->moves[trail.journey.back()].to
                                       : trail.solution->moves[*next].from;
}

/// A ring where it sets out.
void paintJourneyStart(QPainter& painter, const Trail& trail, const Geometry& geometry,
                       const BoardTheme& theme) {
    if (!trail.journey.empty()) {
        const double radius = std::max(geometry.squareSize * 0.1, 3.0);
        painter.setPen(QPen(theme.ink, radius * 0.35));
        painter.setBrush(theme.onTrail);
        painter.drawEllipse(geometry.centreOf(trail.solution->moves[trail.journey.front()].from),
                            radius, radius);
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
    const std::optional<Move> moving = scene.trail.moveUnderWay();
    const std::optional<Square> traveller = travellerOf(scene.trail);
    const auto opacityOn = [&](Square square) {
        return traveller && square != traveller ? 0.3 : 1;
    };
    forEachVisibleMan(*scene.board, scene.men, geometry, [&](Square square, const Man& man) {
        if (!scene.showsManOn(square)) {
            return;
        }
        painter.setOpacity(opacityOn(square) * scene.trail.opacityOn(square));
        const double inset = geometry.squareSize * (1 - scene.manScale()) / 2;
        paintMan(painter, geometry.rectOf(square).adjusted(inset, inset, -inset, -inset), man,
                 theme.isGrey);
    });
    if (moving) {
        painter.setOpacity(opacityOn(moving->from));
        paintMovingPiece(painter, scene, *moving, geometry, theme);
    }
    painter.setOpacity(1);
}

/// The few squares that count must stand out from those that do not.
void paintGoalFrame(QPainter& painter, const QRectF& square, const BoardTheme& theme) {
    const double width = std::clamp(square.width() * 0.025, 1.0, 3.0);
    painter.setPen(QPen(theme.trail, width, Qt::DashLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(square - QMarginsF(width, width, width, width));
}

/// A small picture of the man explains itself, so discs are for squares that have no room for one.
bool showsGoalFigures(const Scene& scene, const Geometry& geometry) {
    constexpr double smallestForFigures = 44;
    return geometry.squareSize >= smallestForFigures || goalNeedsFigures(scene);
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
        if (showsFigures && scene.board->at(square) == man.symbol && scene.showsManOn(square)) {
            paintGoalTick(painter, rect, theme.trail);
        }
    });
}

std::optional<IllustrationCanvas> illustrationOf(const Scene& scene, QPainter& painter,
                                                 const Geometry& geometry,
                                                 const BoardTheme& theme) {
    if (scene.illustration == nullptr) {
        return std::nullopt;
    }
    // A line may come into view from a square that is not.
    constexpr int margin = 16;
    const QRect near = geometry.visibleSquares().adjusted(-margin, -margin, margin, margin);
    const auto centreOf = [&geometry, near](Square square) {
        return near.contains(asPoint(square)) ? std::optional(geometry.centreOf(square))
                                              : std::nullopt;
    };
    const auto isTaken = [&scene](Square square) {
        return scene.showsManOn(square) || scene.marks->contains(square) ||
               scene.clues->contains(square);
    };
    return IllustrationCanvas{painter,  *scene.illustration, theme,
                              centreOf, geometry.squareSize, isTaken};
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

void illustrate(Scene& scene, const Illustration& picture, const Board* start,
                const Solution* best) {
    scene.illustration = &picture;
    scene.highlights = {};
    if (picture.position) {
        scene.board = &*picture.position;
    } else if (picture.showsSolution && best != nullptr) {
        scene.board = start;
        scene.trail = {.solution = best,
                       .made = static_cast<int>(best->moves.size()),
                       .style = scene.trail.style,
                       .isOverview = true};
    }
}

void paintScene(QPainter& painter, const Scene& scene, const Geometry& geometry,
                const BoardTheme& theme) {
    painter.save();
    paintBackdrop(painter, geometry.viewport, theme);
    paintSquares(painter, *scene.board, geometry, theme);
    highlightLatestMove(painter, scene.trail, geometry, theme);

    painter.setRenderHint(QPainter::Antialiasing);
    const std::optional<IllustrationCanvas> picture =
        illustrationOf(scene, painter, geometry, theme);
    if (picture) {
        paintPatches(*picture);
    }
    paintGuardedSquares(painter, scene, geometry, theme);
    paintHighlights(painter, scene, geometry, theme);

    // A disc may lie under a man, but a picture may be covered only by a move's number.
    const bool hasGoalFigures = scene.goal != nullptr && showsGoalFigures(scene, geometry);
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
        paintJourneyStart(painter, scene.trail, geometry, theme);
        paintPieces(painter, scene, geometry, theme);
        if (hasGoalFigures) {
            paintGoal(painter, scene, geometry, theme, true);
        }
    });
    if (!scene.isUnderOverlay) {
        paintSigns(painter, scene, geometry, theme, SignLayer::OverMen);
    }
    paintMovesLeft(painter, scene, geometry, theme);
    if (picture) {
        paintIllustration(*picture);
    }
    if (scene.hasCoordinates) {
        paintCoordinates(painter, geometry, theme);
    }
    painter.restore();
}

} // namespace caracole
