#include "app/render/trail.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace caracole {
namespace {

double distanceToArrow(QPointF point, const QLineF& arrow) {
    const QPointF way = arrow.p2() - arrow.p1();
    const double share =
        QPointF::dotProduct(point - arrow.p1(), way) / QPointF::dotProduct(way, way);
    return QLineF(point, arrow.pointAt(std::clamp(share, 0.1, 0.9))).length();
}

/// Finds each number the place on its arrow that leaves least doubt whose it is.
class ArrowTags {
public:
    ArrowTags(const TrailCanvas& canvas, std::span<const int> moves, double tagWidth)
        : canvas_(canvas), tagWidth_(tagWidth) {
        for (const int move : moves) {
            lanes_.push_back(laneOf(canvas.scene, canvas.geometry, move));
        }
    }

    /// Unset if other tags leave no room.
    std::optional<QPointF> place(std::size_t position) {
        constexpr int spots = 14;
        const QLineF& lane = lanes_[position];
        const double size = canvas_.geometry.squareSize;
        // From the arrow's tail up to its head.
        const double first = std::min(size * 0.24 / lane.length(), 0.3);
        const double last = std::max(1 - (size * 0.42 + tagWidth_ / 2) / lane.length(), 0.5);
        std::optional<QPointF> best;
        double leastCost = std::numeric_limits<double>::infinity();
        for (int spot = 0; spot <= spots; ++spot) {
            const double share = std::lerp(first, last, static_cast<double>(spot) / spots);
            const double cost = costOf(lane.pointAt(share), lane) + share * 0.5;
            if (cost < leastCost) {
                leastCost = cost;
                best = lane.pointAt(share);
            }
        }
        if (best) {
            placed_.push_back(*best);
        }
        return best;
    }

private:
    /// From 1 at no distance to 0 at `reach` tags' widths.
    double nearness(double distance, double reach) const {
        return std::max(0.0, 1 - distance / (tagWidth_ * reach));
    }

    double costOf(QPointF spot, const QLineF& own) const {
        double cost = 0;
        for (const QPointF other : placed_) {
            const double distance = QLineF(spot, other).length();
            if (distance < tagWidth_ * 0.95) {
                return std::numeric_limits<double>::infinity();
            }
            cost += 3 * nearness(distance, 1.6);
        }
        const double size = canvas_.geometry.squareSize;
        for (const QLineF& lane : lanes_) {
            if (lane != own) {
                const QPointF head = lane.pointAt(1 - size * 0.3 / lane.length());
                cost += 1.5 * nearness(distanceToArrow(spot, lane), 0.8) +
                        3 * nearness(QLineF(spot, head).length(), 1);
            }
        }
        const Square under = canvas_.geometry.squareAt(spot);
        const Scene& scene = canvas_.scene;
        if (scene.board->contains(under) && scene.showsManOn(under)) {
            const double distance = QLineF(spot, canvas_.geometry.centreOf(under)).length();
            cost += 6 * std::max(0.0, 1 - distance / (size * 0.62 * scene.manScale()));
        }
        if (scene.goal != nullptr && scene.goal->contains(under) &&
            scene.men.find(scene.goal->at(under)) != nullptr) {
            const QPointF marker =
                canvas_.geometry.rectOf(under).topLeft() + QPointF(size, size) * 0.15;
            cost += 4 * nearness(QLineF(spot, marker).length(), 1.2);
        }
        return cost;
    }

    const TrailCanvas& canvas_;
    double tagWidth_;
    std::vector<QLineF> lanes_;
    std::vector<QPointF> placed_;
};

} // namespace

std::vector<TrailNumber> numbersOnArrows(const TrailCanvas& canvas, std::span<const int> moves,
                                         double tagWidth) {
    const Scene& scene = canvas.scene;
    // More than this would bury the board, and take too long for a frame.
    const std::size_t mostNumbered =
        std::min(scene.trail.isOverview ? 120 : 40, std::max(4, scene.board->area() * 4 / 3));
    if (scene.trail.isOverview && moves.size() > mostNumbered) {
        return {};
    }
    const std::span<const int> latest = moves.last(std::min(moves.size(), mostNumbered));
    const std::vector<QColor> colours = trailColours(canvas.scene, canvas.theme, latest);
    ArrowTags places(canvas, latest, tagWidth);
    std::vector<TrailNumber> tags;
    for (auto position = std::ssize(latest) - 1; position >= 0; --position) {
        const std::optional<QPointF> spot = places.place(position);
        if (!spot) {
            break;
        }
        const int index = latest[position];
        tags.push_back({*spot, index + 1, colours[position], presenceOf(scene, index)});
    }
    if (scene.trail.isOverview && tags.size() < moves.size()) {
        tags.clear();
    }
    return tags;
}

} // namespace caracole
