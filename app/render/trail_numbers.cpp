#include "app/render/move_paths.h"
#include "app/render/number_tags.h"
#include "app/render/trail.h"

#include <QPainter>

#include <algorithm>
#include <set>

namespace caracole {
namespace {

struct TrailNumber {
    QPointF centre;
    int number;
    QColor colour;
    double opacity;
};

/// On the squares that a route has left. One that it passed twice shows the later number.
std::vector<TrailNumber> numbersOnSquares(const TrailCanvas& canvas, std::span<const int> moves) {
    const Scene& scene = canvas.scene;
    const Solution& solution = *scene.trail.solution;
    std::vector<int> steps(moves.begin(), moves.end());
    if (scene.trail.progress > 0) {
        steps.push_back(scene.trail.made);
    }
    std::set<Square> tagged;
    std::vector<TrailNumber> tags;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        const Square square = solution.moves[*step].from;
        if (!tagged.insert(square).second) {
            continue;
        }
        const QPointF centre =
            scene.type->notation == Notation::Ribbon && scene.trail.style.hasLines
                ? ribbonBendAt(solution, *step, canvas.geometry).pointAtPercent(0.5)
                : canvas.geometry.centreOf(square);
        tags.push_back({centre, stepNumber(*scene.type, *step), canvas.theme.trail, 1});
    }
    return tags;
}

/// On the arrows, since other pieces come to stand on the squares.
std::vector<TrailNumber> numbersOnArrows(const TrailCanvas& canvas, std::span<const int> moves) {
    const std::vector<QColor> colours = trailColours(canvas, moves);
    // Two leaps cross at their middles, so each tag sits a little to one side.
    constexpr double along = 0.42;
    std::set<Move> tagged;
    std::vector<TrailNumber> tags;
    for (auto position = std::ssize(moves) - 1; position >= 0; --position) {
        const Move move = canvas.scene.trail.solution->moves[moves[position]];
        const Move edge{std::min(move.from, move.to), std::max(move.from, move.to)};
        if (tagged.insert(edge).second) {
            const QLineF line(canvas.geometry.centreOf(edge.from),
                              canvas.geometry.centreOf(edge.to));
            tags.push_back({line.pointAt(along), moves[position] + 1, colours[position],
                            std::min(1.0, 0.4 + trailOpacity(canvas.scene, moves[position]))});
        }
    }
    std::reverse(tags.begin(), tags.end());
    return tags;
}

} // namespace

void paintTrailNumbers(const TrailCanvas& canvas, std::span<const int> moves) {
    constexpr double smallestLegible = 8;
    const Scene& scene = canvas.scene;
    const double size = canvas.geometry.squareSize;
    const bool isOnArrows = scene.type->notation == Notation::Moves;
    const bool isOnRibbon = scene.type->notation == Notation::Ribbon && scene.trail.style.hasLines;
    const int digits = digitCount(static_cast<int>(scene.trail.solution->moves.size()));
    const double textHeight =
        std::min({6 + size * (isOnArrows ? 0.065 : 0.13), size * 0.36,
                  size * (isOnRibbon ? 0.7 : 0.8) / NumberTags::widthInHeights(digits)});
    if (scene.trail.isQuiet || textHeight < smallestLegible) {
        return;
    }

    NumberTags tags(canvas.painter, textHeight, canvas.theme.onTrail);
    for (const TrailNumber& entry :
         isOnArrows ? numbersOnArrows(canvas, moves) : numbersOnSquares(canvas, moves)) {
        canvas.painter.setOpacity(entry.opacity);
        if (!isOnRibbon) {
            tags.paintTag(entry.centre, entry.number, entry.colour);
        }
        tags.paintNumber(entry.centre, entry.number);
    }
}

} // namespace caracole
