#include "app/render/number_tags.h"
#include "app/render/trail.h"

#include <QPainter>

#include <algorithm>

namespace caracole {

double bareNumberHeight(const TrailCanvas& canvas) {
    const int digits = digitCount(static_cast<int>(canvas.scene.trail.solution->moves.size()) + 1);
    return canvas.geometry.squareSize * std::min(0.38, 0.8 / NumberTags::widthInHeights(digits));
}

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

} // namespace caracole
