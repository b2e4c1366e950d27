#include "app/widgets/answer/progress_plot.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <limits>

namespace caracole {
namespace {

using Sample = SolveController::Sample;
using Series = std::optional<int> Sample::*;

struct Scale {
    QRectF area;
    double seconds;
    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();

    QPointF at(double time, int value) const {
        return {area.left() + area.width() * std::min(time / seconds, 1.0),
                area.bottom() - area.height() * std::clamp((value - low) / (high - low), 0.0, 1.0)};
    }
};

// The first instants hold wild values, which would flatten all that follows.
Scale scaleFor(const std::vector<Sample>& samples, double seconds, const QRectF& area) {
    Scale scale{area, std::max(seconds, 0.001)};
    for (auto index = std::ssize(samples) - 1; index >= 0; --index) {
        const Sample& sample = samples[index];
        for (const std::optional<int> value : {sample.best, sample.bound}) {
            if (value) {
                scale.low = std::min<double>(scale.low, *value);
                scale.high = std::max<double>(scale.high, *value);
            }
        }
        if (sample.seconds < seconds / 50) {
            break;
        }
    }
    scale.high = std::max(scale.high, scale.low + 1);
    return scale;
}

QPainterPath staircase(const std::vector<Sample>& samples, Series series, const Scale& scale) {
    QPainterPath path;
    for (const Sample& sample : samples) {
        if (!(sample.*series)) {
            continue;
        }
        const QPointF point = scale.at(sample.seconds, *(sample.*series));
        if (path.elementCount() == 0) {
            path.moveTo(point);
        }
        path.lineTo(point.x(), path.currentPosition().y());
        path.lineTo(point);
    }
    if (path.elementCount() > 0) {
        path.lineTo(scale.area.right(), path.currentPosition().y());
    }
    return path;
}

} // namespace

ProgressPlot::ProgressPlot(const SolveController& solver) : solver_(solver) {
    setObjectName("plot");
    setAccessibleName(tr("Best solution and bound over time"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ProgressPlot::paintEvent(QPaintEvent* /*event*/) {
    const std::vector<Sample>& samples = solver_.samples();
    if (samples.empty()) {
        return;
    }
    const int legendHeight = fontMetrics().height();
    const Scale scale = scaleFor(samples, solver_.elapsedSeconds(),
                                 QRectF(rect()).adjusted(1, 4, -1, -2 * legendHeight - 8));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    int legendTop = height() - 2 * legendHeight;
    const auto plot = [&](Series series, const QPen& pen, const QString& name) {
        if (!(samples.back().*series)) {
            return;
        }
        painter.strokePath(staircase(samples, series, scale), pen);
        const QRectF line(0, legendTop, width(), legendHeight);
        painter.setPen(pen);
        painter.drawLine(QLineF(1, line.center().y(), 16, line.center().y()));
        painter.drawText(line.adjusted(22, 0, 0, 0), Qt::AlignVCenter,
                         name.arg(*(samples.back().*series)));
        legendTop += legendHeight;
    };
    plot(&Sample::best, QPen(palette().color(QPalette::Highlight), 2), tr("best %1"));
    plot(&Sample::bound, QPen(palette().color(QPalette::PlaceholderText), 1.5, Qt::DashLine),
         tr("bound %1"));
}

} // namespace caracole
