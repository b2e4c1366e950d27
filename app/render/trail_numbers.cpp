#include "app/render/move_paths.h"
#include "app/render/number_tags.h"
#include "app/render/signs.h"
#include "app/render/trail.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace caracole {
namespace {

bool numbersLieOnRibbon(const Scene& scene) {
    return scene.traits.notation() == Notation::Ribbon && scene.trail.style.hasLines;
}

int digitsOf(const Trail& trail) {
    return digitCount(static_cast<int>(trail.solution->moves.size()));
}

double numberHeight(const TrailCanvas& canvas) {
    const Scene& scene = canvas.scene;
    const double size = canvas.geometry.squareSize;
    if (scene.tourLook() == TourLook::Numbers) {
        return bareNumberHeight(canvas);
    }
    if (scene.hasClues()) {
        return size *
               std::min(0.36, 0.84 / NumberTags::widthInHeights(digitCount(scene.board->area())));
    }
    const bool isOnArrows = !scene.traits.hasOneWalker;
    const double growth = isOnArrows ? 0.06 : 0.13 * (canvas.theme.isFlat ? 1.25 : 1);
    const double room = size * (numbersLieOnRibbon(scene) ? 0.6 : 0.8);
    return std::min(
        {6 + size * growth, size * 0.36, room / NumberTags::widthInHeights(digitsOf(scene.trail))});
}

/// Gives every visit to a square a place for its number: the middle of a free square, and then
/// the corners and the sides.
class TagPlaces {
public:
    TagPlaces(const TrailCanvas& canvas, double tagWidth)
        : canvas_(canvas), reach_(std::max(canvas.geometry.squareSize / 2 - tagWidth * 0.45,
                                           canvas.geometry.squareSize * 0.32)) {}

    /// For the square that is reached after `step` moves.
    void add(Square square, int step, bool isMiddleTaken) {
        constexpr std::array<QPointF, 9> places{
            {{0, 0}, {1, -1}, {-1, 1}, {1, 1}, {-1, -1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
        const Scene& scene = canvas_.scene;
        const std::size_t place = visits_[square]++ + (isMiddleTaken ? 1 : 0);
        if (place >= places.size()) {
            lacksRoom = true;
            return;
        }
        tags.push_back(
            {numbersLieOnRibbon(scene)
                 ? ribbonBendAt(*scene.trail.solution, step, canvas_.geometry).pointAtPercent(0.5)
                 : canvas_.geometry.centreOf(square) + places[place] * reach_,
             stepNumber(scene.traits, step), canvas_.theme.trail, 1});
    }

    std::vector<TrailNumber> tags;
    bool lacksRoom = false;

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
        const bool isUnderWalker =
            scene.trail.progress == 0 && scene.board->at(square) != letter::empty;
        if (!isUnderWalker || !scene.traits.countsSquares()) {
            places.add(square, step, isUnderWalker);
        }
    }
    return std::move(places.tags);
}

/// In the middle of every visited square that has neither a clue nor the piece.
std::vector<TrailNumber> numbersOfGrid(const TrailCanvas& canvas, std::span<const int> moves) {
    const Scene& scene = canvas.scene;
    const Solution& route = *scene.trail.solution;
    std::vector<TrailNumber> tags;
    const auto add = [&](int step) {
        const Square square = squareAfter(route, step);
        if (!givenNumberOn(scene, square) && !scene.showsManOn(square) &&
            !closesRoute(scene.traits, route, step)) {
            tags.push_back({canvas.geometry.centreOf(square), stepNumber(scene.traits, step),
                            canvas.theme.trail, 1});
        }
    };
    std::ranges::for_each(moves, add);
    add(scene.trail.made);
    return tags;
}

std::vector<TrailNumber> numbersOfOverview(const TrailCanvas& canvas, double tagWidth) {
    const Scene& scene = canvas.scene;
    const Solution& solution = *scene.trail.solution;
    TagPlaces places(canvas, tagWidth);
    for (int step = 1; step <= scene.trail.made; ++step) {
        const Square square = solution.moves[step - 1].to;
        if (!closesRoute(scene.traits, solution, step)) {
            places.add(square, step, scene.board->at(square) != letter::empty);
        }
    }
    return places.lacksRoom ? std::vector<TrailNumber>() : std::move(places.tags);
}

/// A tour's numbers with no tags: the first on a disc, and the last of an open tour in a ring.
void paintBareNumbers(const TrailCanvas& canvas, std::span<const TrailNumber> numbers) {
    const Scene& scene = canvas.scene;
    QPainter& painter = canvas.painter;
    const double radius = canvas.geometry.squareSize * 0.35;
    const int last = stepNumber(scene.traits, static_cast<int>(scene.trail.solution->moves.size()));
    const bool isWhole = scene.isFinished || scene.trail.isOverview || scene.trail.isQuiet;
    NumberTags digits(painter, bareNumberHeight(canvas), canvas.theme.ink);
    for (const TrailNumber& entry : numbers) {
        const bool isFirst = entry.number == stepNumber(scene.traits, 0);
        if (isFirst || (isWhole && entry.number == last)) {
            painter.setPen(QPen(canvas.theme.trail, radius * 0.12));
            painter.setBrush(isFirst ? QBrush(canvas.theme.trail) : QBrush());
            painter.drawEllipse(entry.centre, radius, radius);
        }
        painter.setPen(isFirst ? canvas.theme.onTrail : canvas.theme.ink);
        digits.paintNumber(entry.centre, entry.number);
    }
}

} // namespace

double bareNumberHeight(const TrailCanvas& canvas) {
    const int digits = digitCount(static_cast<int>(canvas.scene.trail.solution->moves.size()) + 1);
    return canvas.geometry.squareSize * std::min(0.38, 0.8 / NumberTags::widthInHeights(digits));
}

std::vector<TrailNumber> placeTrailNumbers(const TrailCanvas& canvas, std::span<const int> moves) {
    const Scene& scene = canvas.scene;
    // Among clues the numbers are the answer, and worth a closer look.
    const double smallestLegible = scene.hasClues() ? 5 : smallestLegibleNumber;
    const bool isGrid = scene.hasClues() || scene.tourLook() == TourLook::Numbers;
    const double textHeight = numberHeight(canvas);
    if ((scene.trail.isQuiet && !isGrid) || textHeight < smallestLegible) {
        return {};
    }
    if (isGrid) {
        return numbersOfGrid(canvas, moves);
    }
    // A line that never crosses itself tells its own order.
    if (scene.traits.isUncrossed && scene.trail.style.hasLines) {
        return {};
    }
    const double tagWidth =
        textHeight * (NumberTags::widthInHeights(std::max(digitsOf(scene.trail), 2)) + 0.1);
    if (scene.traits.notation() == Notation::Moves) {
        return numbersOnArrows(canvas, moves, tagWidth);
    }
    return scene.trail.isOverview ? numbersOfOverview(canvas, tagWidth)
                                  : numbersOnSquares(canvas, moves, tagWidth);
}

void paintTrailNumbers(const TrailCanvas& canvas, std::span<const int> moves) {
    const std::vector<TrailNumber> numbers = placeTrailNumbers(canvas, moves);
    if (numbers.empty()) {
        return;
    }
    if (canvas.scene.tourLook() == TourLook::Numbers) {
        paintBareNumbers(canvas, numbers);
        return;
    }
    NumberTags tags(canvas.painter, numberHeight(canvas), canvas.theme.onTrail);
    for (const TrailNumber& entry : numbers) {
        canvas.painter.setOpacity(entry.opacity);
        if (!numbersLieOnRibbon(canvas.scene)) {
            tags.paintTag(entry.centre, entry.number, entry.colour);
        }
        tags.paintNumber(entry.centre, entry.number);
    }
    canvas.painter.setOpacity(1);
}

} // namespace caracole
