#include "app/render/move_paths.h"
#include "app/render/number_tags.h"
#include "app/render/trail.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

namespace caracole {
namespace {

struct TrailNumber {
    QPointF centre;
    int number;
    QColor colour;
    double opacity;
};

/// Gives every visit to a square a place for its number: the middle of a free square, and then
/// the corners.
class TagPlaces {
public:
    TagPlaces(const TrailCanvas& canvas, double tagWidth)
        : canvas_(canvas), reach_(std::max(canvas.geometry.squareSize / 2 - tagWidth * 0.45,
                                           canvas.geometry.squareSize * 0.32)) {}

    /// For the square that is reached after `step` moves.
    void add(Square square, int step, bool isMiddleTaken) {
        constexpr std::array<QPointF, 5> places{{{0, 0}, {1, -1}, {-1, 1}, {1, 1}, {-1, -1}}};
        const Scene& scene = canvas_.scene;
        const std::size_t place = visits_[square]++ + (isMiddleTaken ? 1 : 0);
        if (place >= places.size()) {
            return;
        }
        const bool isOnRibbon =
            scene.type->notation == Notation::Ribbon && scene.trail.style.hasLines;
        tags.push_back(
            {isOnRibbon
                 ? ribbonBendAt(*scene.trail.solution, step, canvas_.geometry).pointAtPercent(0.5)
                 : canvas_.geometry.centreOf(square) + places[place] * reach_,
             stepNumber(*scene.type, step), canvas_.theme.trail, 1});
    }

    std::vector<TrailNumber> tags;

private:
    const TrailCanvas& canvas_;
    double reach_;
    std::map<Square, std::size_t> visits_;
};

/// On the squares that a route has left, the latest visit in the middle.
std::vector<TrailNumber> numbersOnSquares(const TrailCanvas& canvas, std::span<const int> moves,
                                          double tagWidth) {
    const Scene& scene = canvas.scene;
    std::vector<int> steps(moves.begin(), moves.end());
    if (scene.trail.progress > 0) {
        steps.push_back(scene.trail.made);
    }
    std::reverse(steps.begin(), steps.end());
    TagPlaces places(canvas, tagWidth);
    for (const int step : steps) {
        const Square square = scene.trail.solution->moves[step].from;
        const bool isUnderRunner =
            scene.trail.progress == 0 && scene.board->at(square) != letter::empty;
        if (!isUnderRunner || scene.type->objective == Objective::Fewest) {
            places.add(square, step, isUnderRunner);
        }
    }
    return std::move(places.tags);
}

std::vector<TrailNumber> numbersOfOverview(const TrailCanvas& canvas, double tagWidth) {
    const Scene& scene = canvas.scene;
    const Solution& solution = *scene.trail.solution;
    TagPlaces places(canvas, tagWidth);
    for (int step = 1; step <= scene.trail.made; ++step) {
        const Square square = solution.moves[step - 1].to;
        const bool closes = scene.type->objective == Objective::Most && square == solution.first;
        if (!closes) {
            places.add(square, step, scene.board->at(square) != letter::empty);
        }
    }
    return std::move(places.tags);
}

/// A spot on the move's arrow that is clear of the tags placed so far, and of pieces if it can be.
std::optional<QPointF> freeSpotOn(Move move, const TrailCanvas& canvas,
                                  const std::vector<TrailNumber>& placed, double tagWidth) {
    const Geometry& geometry = canvas.geometry;
    const QLineF arrow(geometry.centreOf(move.from), geometry.centreOf(move.to));
    std::optional<QPointF> overAPiece;
    for (const double along : {0.45, 0.55, 0.35, 0.65, 0.25, 0.75}) {
        const QPointF spot = arrow.pointAt(along);
        if (std::any_of(placed.begin(), placed.end(), [&](const TrailNumber& other) {
                return QLineF(spot, other.centre).length() < tagWidth;
            })) {
            continue;
        }
        if (canvas.scene.type->brush(canvas.scene.board->at(geometry.squareAt(spot))) == nullptr) {
            return spot;
        }
        overAPiece = overAPiece.value_or(spot);
    }
    return overAPiece;
}

/// On the arrows, since other pieces come to stand on the squares. Later moves get room first.
std::vector<TrailNumber> numbersOnArrows(const TrailCanvas& canvas, std::span<const int> moves,
                                         double tagWidth) {
    // More than this would bury a small board.
    const std::size_t mostNumbered = std::min(120, canvas.scene.board->area() * 4 / 3);
    moves = moves.last(std::min(moves.size(), mostNumbered));
    const std::vector<QColor> colours = trailColours(canvas, moves);
    std::vector<TrailNumber> tags;
    for (auto position = std::ssize(moves) - 1; position >= 0; --position) {
        const int index = moves[position];
        const Move move = canvas.scene.trail.solution->moves[index];
        if (const std::optional<QPointF> spot = freeSpotOn(move, canvas, tags, tagWidth)) {
            tags.push_back({*spot, index + 1, colours[position],
                            std::min(1.0, 0.55 + trailOpacity(canvas.scene, index))});
        }
    }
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
    const double growth = (isOnArrows ? 0.065 : 0.13) * (canvas.theme.isFlat ? 1.25 : 1);
    const double textHeight =
        std::min({6 + size * growth, size * 0.36,
                  size * (isOnRibbon ? 0.6 : 0.8) / NumberTags::widthInHeights(digits)});
    if (scene.trail.isQuiet || textHeight < smallestLegible) {
        return;
    }

    const double tagWidth = textHeight * (NumberTags::widthInHeights(std::max(digits, 2)) + 0.1);
    NumberTags tags(canvas.painter, textHeight, canvas.theme.onTrail);
    for (const TrailNumber& entry : isOnArrows ? numbersOnArrows(canvas, moves, tagWidth)
                                    : scene.trail.isOverview
                                        ? numbersOfOverview(canvas, tagWidth)
                                        : numbersOnSquares(canvas, moves, tagWidth)) {
        canvas.painter.setOpacity(entry.opacity);
        if (!isOnRibbon) {
            tags.paintTag(entry.centre, entry.number, entry.colour);
        }
        tags.paintNumber(entry.centre, entry.number);
    }
    canvas.painter.setOpacity(1);
}

} // namespace caracole
