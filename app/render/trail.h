#pragma once

#include "app/render/board_theme.h"
#include "app/render/geometry.h"
#include "app/render/scene.h"

#include <QLineF>

#include <functional>
#include <span>
#include <vector>

class QPainter;

namespace caracole {

/// A scene with a trail, and where and how it is drawn.
struct TrailCanvas {
    QPainter& painter;
    const Scene& scene;
    const Geometry& geometry;
    const BoardTheme& theme;
};

struct TrailNumber {
    QPointF centre;
    int number;
    QColor colour;
    double opacity;
};

/// The moves made so far, in as much detail as their number and the squares' size allow.
/// `paintPieces` is called once, over the lines and under a swap's numbers.
void paintTrail(const TrailCanvas& canvas, const std::function<void()>& paintPieces);

/// The parts of `paintTrail`. Each takes the numbers, from 0, of the moves that are in view.
void paintArrows(const TrailCanvas& canvas, std::span<const int> moves);
void paintPlainLine(const TrailCanvas& canvas, std::span<const int> moves);
void paintRibbon(const TrailCanvas& canvas, std::span<const int> moves);
void paintTrailNumbers(const TrailCanvas& canvas, std::span<const int> moves);
/// Which numbers that paints, and where.
std::vector<TrailNumber> placeTrailNumbers(const TrailCanvas& canvas, std::span<const int> moves);

/// On the arrows, since other pieces come to stand on the squares. The numbers run back from the
/// latest move without a gap, for as long as there is room. An overview has all of them or none.
std::vector<TrailNumber> numbersOnArrows(const TrailCanvas& canvas, std::span<const int> moves,
                                         double tagWidth);
/// Of a tour's numbers where they have no tags.
double bareNumberHeight(const TrailCanvas& canvas);

/// How many of the latest moves keep their arrows. Several pieces would soon bury a small board.
int trailLength(const Scene& scene);
/// The line of a move's arrow, counted from 0: between the squares' centres, or to the right of
/// that where another arrow comes the opposite way.
QLineF laneOf(const Scene& scene, const Geometry& geometry, int move);
/// Older moves weaken, so that the latest ones stand out of a tangle. From 0 to 1.
double trailStrength(const Scene& scene, int move);
/// Less than 1 while a move's arrow comes or goes.
double presenceOf(const Scene& scene, int move);
/// The colour of each of these moves: black pieces have their own.
std::vector<QColor> trailColours(const Scene& scene, const BoardTheme& theme,
                                 std::span<const int> moves);
/// Whether so many moves are in view that stamping must replace drawing them one by one.
bool needsStamps(const TrailCanvas& canvas, std::span<const int> moves);

/// The least height of a number that is worth drawing.
constexpr double smallestLegibleNumber = 8;
/// On smaller squares an arrow is only a line.
constexpr double smallestForHeads = 22;
/// For a trail that is drawn in pieces which overlap, and so cannot be translucent.
QColor solidTrailColour(const TrailCanvas& canvas);
/// Whether the whole of an open route is drawn, with no piece or flag to show where it ends.
bool hasBareEnd(const Scene& scene);

} // namespace caracole
