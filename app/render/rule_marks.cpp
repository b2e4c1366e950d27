#include "app/render/rule_marks.h"

#include "app/render/figures.h"
#include "solver/model/guards.h"

#include <QPainter>

#include <algorithm>
#include <span>

namespace caracole {
namespace {

constexpr double smallestForRuleMarks = 14;

/// The moves that led to the scene's board.
std::span<const Move> movesMadeIn(const Scene& scene) {
    const Trail& trail = scene.trail;
    if (trail.solution == nullptr || trail.isQuiet || trail.isOverview) {
        return {};
    }
    return std::span(trail.solution->moves).first(trail.made);
}

std::optional<Side> guardingSideOf(const Scene& scene) {
    const Trail& trail = scene.trail;
    if (!trail.style.hasGuards || !scene.traits.blackGuards || scene.isGoal) {
        return std::nullopt;
    }
    if (!scene.traits.whiteGuards) {
        return Side::Black;
    }
    if (scene.sideInHand) {
        return opponentOf(*scene.sideInHand);
    }
    if (trail.solution == nullptr || trail.made == std::ssize(trail.solution->moves)) {
        return std::nullopt;
    }
    return opponentOf(scene.men[scene.board->at(trail.solution->moves[trail.made].from)].side);
}

} // namespace

std::vector<bool> guardedSquaresOf(const Scene& scene) {
    const std::optional<Side> side = guardingSideOf(scene);
    return side ? Guards(*scene.board, scene.men, *side).guardedSquares(*scene.board)
                : std::vector<bool>();
}

void paintGuardCross(QPainter& painter, QPointF centre, double squareSize,
                     const BoardTheme& theme) {
    const double arm = std::max(2.0, squareSize * 0.065);
    const QColor ink = theme.mark.darker(135);
    painter.setPen(QPen(ink, std::max(1.2, arm * 0.42), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

void paintGuardedSquares(QPainter& painter, const Scene& scene, const Geometry& geometry,
                         const BoardTheme& theme) {
    constexpr double smallestForWash = 5;
    const double size = geometry.squareSize;
    const std::vector<bool> isGuarded =
        size >= smallestForWash ? guardedSquaresOf(scene) : std::vector<bool>();
    if (isGuarded.empty()) {
        return;
    }
    const bool hasCrosses = size >= smallestForRuleMarks;
    const QColor wash = withOpacity(theme.mark, hasCrosses ? (theme.isGrey ? 0.05 : 0.13) : 0.45);
    const QRect visible = geometry.visibleSquares();
    for (int row = visible.top(); row <= visible.bottom(); ++row) {
        for (Square square{row, visible.left()}; square.column <= visible.right();
             ++square.column) {
            if (!isGuarded[scene.board->index(square)]) {
                continue;
            }
            const QRectF rect = geometry.rectOf(square);
            painter.fillRect(rect, wash);
            if (hasCrosses) {
                // A piece has the middle of its square, and so may the numbers of an argument.
                const bool isFree =
                    scene.board->at(square) == letter::empty && scene.illustration == nullptr;
                const double aside = isFree ? 0 : size * 0.36;
                paintGuardCross(painter, rect.center() + QPointF(aside, -aside), size, theme);
            }
        }
    }
}

std::map<Square, int> movesLeftIn(const Scene& scene) {
    std::map<Square, int> left;
    if (!scene.traits.movesEach) {
        return left;
    }
    for (const Square square : scene.start->find(scene.men.symbols(Role::Mover))) {
        left[square] = *scene.traits.movesEach;
    }
    for (const Move move : movesMadeIn(scene)) {
        left[move.to] = left[move.from] - 1;
        left.erase(move.from);
    }
    return left;
}

void paintMovesLeft(QPainter& painter, const Scene& scene, const Geometry& geometry,
                    const BoardTheme& theme) {
    const double size = geometry.squareSize;
    const Trail& trail = scene.trail;
    if (size < smallestForRuleMarks || trail.isOverview) {
        return;
    }
    const double radius = std::max(1.8, size * 0.045);
    painter.setPen(QPen(theme.trail, radius * 0.35));
    for (const auto& [square, left] : movesLeftIn(scene)) {
        if (trail.progress > 0 && square == trail.solution->moves[trail.made].from) {
            continue;
        }
        for (int pip = 0; pip < *scene.traits.movesEach; ++pip) {
            painter.setBrush(pip < left ? theme.trail : theme.onTrail);
            const QPointF inset(-2.1 * radius, (2.1 + 2.9 * pip) * radius);
            painter.drawEllipse(geometry.rectOf(square).topRight() + inset, radius, radius);
        }
    }
}

std::optional<Move> checkIn(const Scene& scene) {
    if (!scene.traits.givesCheck || !scene.isFinished) {
        return std::nullopt;
    }
    const std::vector<Square> kings = scene.men.blackKingsOn(*scene.board);
    const std::optional<Square> attacker =
        kings.empty()
            ? std::nullopt
            : Guards(*scene.board, scene.men, Side::White).attackerOf(*scene.board, kings.front());
    return attacker ? std::optional(Move{*attacker, kings.front()}) : std::nullopt;
}

void paintCheck(QPainter& painter, const Scene& scene, const Geometry& geometry,
                const BoardTheme& theme) {
    if (const std::optional<Move> check = checkIn(scene)) {
        const double size = geometry.squareSize;
        const QPointF king = geometry.centreOf(check->to);
        painter.setPen(QPen(theme.mark, size * 0.06, Qt::DotLine, Qt::RoundCap));
        painter.drawLine(geometry.centreOf(check->from), king);
        painter.setPen(QPen(theme.mark, size * 0.05));
        painter.setBrush(withOpacity(theme.mark, 0.4));
        painter.drawEllipse(king, size * 0.46, size * 0.46);
    }
}

std::map<Square, char> takenMenOf(const Scene& scene) {
    std::map<Square, char> taken;
    // Only a capture adds an empty square, and a tour of a million moves has none.
    if (!scene.isFinished ||
        scene.board->count({&letter::empty, 1}) <= scene.start->count({&letter::empty, 1})) {
        return taken;
    }
    Board board = *scene.start;
    for (const Move move : movesMadeIn(scene)) {
        if (const char victim = board.move(move.from, move.to); victim != letter::empty) {
            taken[move.to] = victim;
        }
    }
    return taken;
}

void paintTakenMen(QPainter& painter, const Scene& scene, const Geometry& geometry,
                   const BoardTheme& theme) {
    if (geometry.squareSize < smallestForRuleMarks) {
        return;
    }
    const QRect visible = geometry.visibleSquares();
    for (const auto& [square, victim] : takenMenOf(scene)) {
        if (visible.contains(asPoint(square)) && scene.board->at(square) == letter::empty) {
            paintTrace(painter, geometry.rectOf(square), scene.men[victim], theme.isGrey);
        }
    }
}

} // namespace caracole
