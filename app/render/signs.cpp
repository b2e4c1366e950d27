#include "app/render/signs.h"

#include "app/render/figures.h"
#include "app/render/number_tags.h"
#include "app/render/surface.h"

#include <QPainter>

#include <algorithm>
#include <map>
#include <span>
#include <vector>

namespace caracole {
namespace {

struct Plate {
    QRectF rect;
    int number;
};

QRectF plateIn(const QRectF& square, int number) {
    const double size = square.width();
    QRectF plate(0, 0, size * (digitCount(number) > 3 ? 0.9 : 0.72), size * 0.72);
    plate.moveCenter(square.center());
    return plate;
}

/// It reaches as far to the left as its digits need.
QRectF cornerPlateIn(const QRectF& square, int number) {
    const double size = square.width();
    QRectF plate(0, 0, size * std::clamp(0.08 + 0.14 * digitCount(number), 0.36, 0.94),
                 size * 0.36);
    plate.moveTopRight(square.topRight() + QPointF(-size, size) * 0.03);
    return plate;
}

/// The plates must have one size, and their numbers equally many digits.
void paintPlates(QPainter& painter, std::span<const Plate> plates, const QColor& ground,
                 const QColor& ink, double roundness) {
    constexpr double smallestLegible = 4.5;
    constexpr double smallestForOutline = 7;
    const QSizeF size = plates.front().rect.size();
    const double width = NumberTags::widthInHeights(digitCount(plates.front().number));
    const double textHeight = std::min(size.height() * 0.6, size.width() * 1.02 / width);
    if (size.height() < smallestForOutline) {
        for (const Plate& plate : plates) {
            painter.fillRect(plate.rect, ink);
        }
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, std::clamp(size.height() * 0.035, 0.7, 3.0)));
    painter.setBrush(ground);
    for (const Plate& plate : plates) {
        painter.drawRoundedRect(plate.rect, size.height() * roundness, size.height() * roundness);
    }
    if (textHeight >= smallestLegible || needsVectors(painter)) {
        NumberTags numerals(painter, std::max(1.0, textHeight), ink);
        for (const Plate& plate : plates) {
            numerals.paintNumber(plate.rect.center(), plate.number);
        }
    }
    painter.restore();
}

void paintCluePlates(QPainter& painter, std::span<const Plate> plates, const BoardTheme& theme) {
    paintPlates(painter, plates, theme.isGrey ? QColor(Qt::white) : QColor(0xfbf8f1),
                theme.isGrey ? QColor(Qt::black) : QColor(0x2b2723), 0.14);
}

SignLayer layerOfClue(const Scene& scene, Square square) {
    return scene.showsManOn(square) || scene.isUnderOverlay ? SignLayer::OverMen
                                                            : SignLayer::UnderMen;
}

bool endsTrail(const Trail& trail, Square square) {
    const int latest = trail.latest();
    return latest >= 0 && !trail.isQuiet && trail.solution->moves[latest].to == square;
}

void paintMark(QPainter& painter, const Scene& scene, Square square, QRectF rect,
               const BoardTheme& theme, SignLayer layer) {
    const bool givesWay = layerOfClue(scene, square) == SignLayer::OverMen ||
                          givenNumberOn(scene, square) || endsTrail(scene.trail, square);
    if (givesWay == (layer == SignLayer::OverMen)) {
        rect.setSize(rect.size() * (givesWay ? 0.42 : 1));
        paintBrush(painter, rect, scene, scene.marks->at(square), theme.isGrey);
    }
}

std::optional<Plate> plateOf(const Scene& scene, Square square, const QRectF& rect,
                             SignLayer layer) {
    const std::optional<int> number = givenNumberOn(scene, square);
    if (!number || layerOfClue(scene, square) != layer) {
        return std::nullopt;
    }
    return Plate{(layer == SignLayer::OverMen ? cornerPlateIn : plateIn)(rect, *number), *number};
}

/// There can be thousands, so those of one size share their type.
void paintClues(QPainter& painter, const Scene& scene, const Geometry& geometry,
                const BoardTheme& theme, SignLayer layer) {
    const QRect visible = geometry.visibleSquares();
    std::map<int, std::vector<Plate>> platesByDigits;
    const auto add = [&](Square square) {
        if (const auto plate = visible.contains(asPoint(square))
                                   ? plateOf(scene, square, geometry.rectOf(square), layer)
                                   : std::nullopt) {
            platesByDigits[digitCount(plate->number)].push_back(*plate);
        }
    };
    for (const auto& [square, number] : *scene.clues) {
        add(square);
    }
    if (const std::optional<Square> first = scene.men.walkerOn(*scene.start);
        first && !scene.clues->contains(*first)) {
        add(*first);
    }
    for (const auto& [digits, plates] : platesByDigits) {
        paintCluePlates(painter, plates, theme);
    }
}

void paintNumberOfWalker(QPainter& painter, const Scene& scene, const Geometry& geometry,
                         const BoardTheme& theme) {
    const Trail& trail = scene.trail;
    if (trail.solution == nullptr || !trail.solution->first || trail.isQuiet ||
        !trail.style.hasNumbers) {
        return;
    }
    const Square square = squareAfter(*trail.solution, trail.made);
    if (scene.showsManOn(square) && !givenNumberOn(scene, square)) {
        const bool isBack = closesRoute(scene.traits, *trail.solution, trail.made);
        const int number = stepNumber(scene.traits, isBack ? 0 : trail.made);
        const Plate tag{cornerPlateIn(geometry.rectOf(square), number), number};
        paintPlates(painter, {&tag, 1}, theme.trail, theme.onTrail, 0.5);
    }
}

} // namespace

std::optional<int> givenNumberOn(const Scene& scene, Square square) {
    if (!scene.hasClues()) {
        return std::nullopt;
    }
    if (const auto clue = scene.clues->find(square); clue != scene.clues->end()) {
        return clue->second;
    }
    return scene.men.is(scene.start->at(square), Role::Mover) ? std::optional(1) : std::nullopt;
}

void paintClue(QPainter& painter, const QRectF& square, int number, const BoardTheme& theme) {
    const Plate plate{plateIn(square, number), number};
    paintCluePlates(painter, {&plate, 1}, theme);
}

void paintSignsOf(QPainter& painter, const Scene& scene, Square square, const QRectF& rect,
                  const BoardTheme& theme, SignLayer layer) {
    if (const std::optional<Plate> plate = plateOf(scene, square, rect, layer)) {
        paintCluePlates(painter, {&*plate, 1}, theme);
    }
    if (scene.marks->contains(square)) {
        paintMark(painter, scene, square, rect, theme, layer);
    }
}

void paintSigns(QPainter& painter, const Scene& scene, const Geometry& geometry,
                const BoardTheme& theme, SignLayer layer) {
    if (scene.hasClues()) {
        paintClues(painter, scene, geometry, theme, layer);
        if (layer == SignLayer::OverMen) {
            paintNumberOfWalker(painter, scene, geometry, theme);
        }
    }
    for (const auto& [square, symbol] : *scene.marks) {
        paintMark(painter, scene, square, geometry.rectOf(square), theme, layer);
    }
}

} // namespace caracole
