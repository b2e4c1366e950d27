#include "app/render/arrow_lanes.h"

#include <algorithm>

namespace caracole {
namespace {

/// Whether the two run against each other along some stretch of one line.
bool areOncoming(Move one, Move other) {
    const Offset way = one.to - one.from;
    const auto across = [&](Square square) {
        return (square - one.from).rows * way.columns - (square - one.from).columns * way.rows;
    };
    const auto along = [&](Square square) {
        return (square - one.from).rows * way.rows + (square - one.from).columns * way.columns;
    };
    return across(other.from) == 0 && across(other.to) == 0 &&
           std::max(along(other.to), 0) < std::min(along(other.from), along(one.to));
}

// Moves to come count too, so that an arrow never changes its lane while it is on show.
bool hasOncoming(const Scene& scene, int move) {
    constexpr int farthestCompared = 200;
    const Trail& trail = scene.trail;
    const std::vector<Move>& moves = trail.solution->moves;
    const auto isOncoming = [&](int other) { return areOncoming(moves[move], moves[other]); };
    if (!trail.journey.empty()) {
        const auto own = std::ranges::lower_bound(trail.journey, move) - trail.journey.begin();
        const auto first = std::max<std::ptrdiff_t>(own - farthestCompared, 0);
        const auto end = std::min(own + farthestCompared + 1, std::ssize(trail.journey));
        return std::ranges::any_of(trail.journey.subspan(first, end - first), isOncoming);
    }
    const int reach = std::min(trailLength(scene), farthestCompared);
    const int last = std::min(move + reach, static_cast<int>(moves.size()) - 1);
    for (int other = std::max(move - reach, 0); other <= last; ++other) {
        if (isOncoming(other)) {
            return true;
        }
    }
    return false;
}

} // namespace

int trailLength(const Scene& scene) {
    constexpr int fewest = 4;
    constexpr int squaresToAnArrow = 6;
    return scene.traits.hasOneWalker || scene.trail.isOverview
               ? static_cast<int>(scene.trail.solution->moves.size())
               : std::max(fewest, scene.board->area() / squaresToAnArrow);
}

QLineF laneOf(const Scene& scene, const Geometry& geometry, int move) {
    const auto [from, to] = scene.trail.solution->moves[move];
    const QLineF line(geometry.centreOf(from), geometry.centreOf(to));
    // A picture of one move has no neighbour to avoid.
    const bool isAlone =
        scene.trail.firstShown > 0 && scene.trail.firstShown + 1 >= scene.trail.made;
    if (scene.traits.countsSquares() || isAlone || !hasOncoming(scene, move)) {
        return line;
    }
    const double shift = std::min(geometry.squareSize * 0.1, 4 + geometry.squareSize * 0.055);
    return line.translated(QPointF(-line.dy(), line.dx()) * shift / line.length());
}

} // namespace caracole
